#version 330 core
// Counts the cells of all the small blocks of a texel at once, so that shade.frag needs one fetch a
// block. LEVEL is from 1 to 4. A texel's even blocks go in one output texel and its odd blocks in the
// next, each count where its pair of blocks lay.
#include "cells/storage.glsl"

uniform ivec2 firstCount;  // A column of texels and a row of blocks.
out uvec4 counts;

const int kSide = 1 << LEVEL;
const uint kEvenBlocks = 0xffffffffu / ((1u << kSide) + 1u);

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    int column = firstCount.x + (at.x >> 1);
    int top = (firstCount.y + at.y) * kSide;
    uvec4 inField = cellsBetween(column, 0, fieldSize.x);
    counts = uvec4(0u);
    for (int y = top; y < min(top + kSide, fieldSize.y); ++y) {
        uvec4 bits = (fetchOccupied(ivec2(column, y)) & inField) >> uint((at.x & 1) * kSide) & kEvenBlocks;
        bits -= (bits >> 1) & 0x55555555u;
        if (LEVEL > 1) bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
        if (LEVEL > 2) bits = (bits + (bits >> 4)) & 0x0f0f0f0fu;
        if (LEVEL > 3) bits = (bits + (bits >> 8)) & 0x00ff00ffu;
        counts += bits;
    }
}
