#version 330 core
// For the depth view: each block's generations, a bit each. See History::describeColumns.
#include "cells/bits.glsl"
#include "history/planes.glsl"

uniform ivec2 firstCell;  // Of the first block, counted from the region's corner.
uniform ivec2 regionSize;
uniform int level;
uniform bool onlyNews;
out uvec2 column;

uint wordAgo(int word, int y, int ago) {
    uvec4 four = aliveAgo(ivec2(word >> 2, y), ago);
    return (word & 2) == 0 ? ((word & 1) == 0 ? four.x : four.y) : ((word & 1) == 0 ? four.z : four.w);
}

// Bit n is set if any of these cells counts n generations ago.
uvec2 generationsOf(int word, int y, uint cells, uint alwaysCounted) {
    uvec2 found = uvec2(0u);
    for (int ago = 0; ago < known; ++ago) {
        uint counted = wordAgo(word, y, ago) & cells;
        if (onlyNews) {
            uint news = counted & ~wordAgo(word, y, ago + 2 < known ? ago + 2 : ago >= 2 ? ago - 2 : ago);
            counted = news | (ago < 63 ? counted & alwaysCounted : 0u);
            found.y |= min(news, 1u) << 31;  // See tiled_history_columns.cpp.
        }
        uint bit = min(counted, 1u) << uint(ago & 31);
        found |= ago < 32 ? uvec2(bit, 0u) : uvec2(0u, bit);
    }
    return found;
}

void main() {
    ivec2 corner = firstCell + ivec2(gl_FragCoord.xy) * (1 << level);
    ivec2 first = max(corner, ivec2(0)), end = min(corner + (1 << level), regionSize);
    column = uvec2(0u);
    for (int word = first.x >> 5; 32 * word < end.x; ++word) {
        uint cells = lowBits(end.x - 32 * word) & ~lowBits(first.x - 32 * word);
        uint leftmost = lowBits(corner.x + 1 - 32 * word);
        for (int y = first.y; y < end.y; ++y) column |= generationsOf(word, y, cells, y == corner.y ? leftmost : 0u);
    }
}
