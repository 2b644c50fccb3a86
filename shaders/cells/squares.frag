#version 330 core
// How many cells are not dead in each square of 32 by 32.
#include "cells/storage.glsl"

out uint count;

void main() {
    ivec2 square = ivec2(gl_FragCoord.xy);
    uint inField = lowBits(fieldSize.x - 32 * square.x);
    count = 0u;
    for (int y = 32 * square.y; y < min(32 * square.y + 32, fieldSize.y); ++y)
        count += countBits(wordOf(fetchOccupied(ivec2(square.x >> (kTexelShift - 5), y)), square.x) & inField);
}
