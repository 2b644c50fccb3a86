#version 330 core
// One layer of a history, moved to a new region.
#include "cells/bits.glsl"

uniform usampler2DArray source;
uniform int layer;
uniform ivec2 way;         // From a cell of the new region to the same cell of the old.
uniform ivec2 sourceSize;  // In cells.
out uvec4 bits;

uint wordAt(int word, int y) {
    if (word < 0 || 32 * word >= sourceSize.x || y < 0 || y >= sourceSize.y) return 0u;
    return texelFetch(source, ivec3(word >> 2, y, layer), 0)[word & 3] & lowBits(sourceSize.x - 32 * word);
}

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(128, 1) + way;
    for (int i = 0; i < 4; ++i)
        bits[i] = bitsAcross(wordAt((first.x >> 5) + i, first.y), wordAt((first.x >> 5) + i + 1, first.y), first.x & 31);
}
