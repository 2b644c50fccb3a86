#version 330 core
// One shade for each block of a viewport, as src/life/cells/shading.hpp defines it. The prelude's
// BLOCKS says how large they are.
#include "cells/storage.glsl"

#define SINGLE_CELLS 0
#define COUNTED 1
#define ANY_SIZE 2

uniform ivec2 firstBlock;  // Counted from the field's top-left cell.
uniform int level;
uniform usampler2D counts;  // From count.frag.
uniform ivec2 firstCount;
out vec4 shade;

uint shadeAt(ivec2 first, ivec2 end) {
    uint count = 0u;
#if BLOCKS == SINGLE_CELLS
    for (int plane = 0; plane < PLANES; ++plane)
        count |= ((fetchWord(first.x >> 5, first.y, plane) >> uint(first.x & 31)) & 1u) << plane;
    return count;
#else
#if BLOCKS == COUNTED
    int odd = (first.x >> level) & 1;
    ivec2 at = ivec2(first.x >> kTexelShift, first.y >> level) - firstCount;
    uint word = wordOf(texelFetch(counts, ivec2(2 * at.x + odd, at.y), 0), first.x >> 5);
    count = (word >> uint((first.x & 31) - (odd << level))) & lowBits(2 << level);
#else
    for (int column = first.x >> kTexelShift; column * kTexelCells < end.x; ++column) {
        uvec4 mask = cellsBetween(column, first.x, end.x);
        for (int y = first.y; y < end.y; ++y) count += countBits(fetchOccupied(ivec2(column, y)) & mask);
    }
#endif
    return count == 0u ? 0u : ((count * 255u - 1u) >> uint(2 * level)) + 1u;
#endif
}

void main() {
    ivec2 first = (ivec2(gl_FragCoord.xy) + firstBlock) * (1 << level);
    shade = vec4(0.0);
    if (all(greaterThanEqual(first, ivec2(0))) && all(lessThan(first, fieldSize)))
        shade.r = float(shadeAt(first, min(first + (1 << level), fieldSize))) / 255.0;
}
