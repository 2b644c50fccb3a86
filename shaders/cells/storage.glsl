// How cells lie in a texture: see src/life/engines/gpu/layout.hpp. The prelude defines WORDS
// (32-bit words in a texel) and PLANES. A "place" is a texel's column and row before folding.
#include "cells/bits.glsl"

const int kTexelShift = WORDS == 4 ? 7 : WORDS == 2 ? 6 : 5;
const int kTexelCells = 1 << kTexelShift;

uniform usampler2DArray cells;
uniform ivec2 fieldSize;   // In cells.
uniform ivec2 storedSize;  // In places.
uniform int bandShift;

ivec3 texelAt(ivec2 place, int plane) {
    int band = place.y >> bandShift;
    return ivec3(place.x + band * storedSize.x, place.y - (band << bandShift), plane);
}

// Components past WORDS mean nothing.
uvec4 fetchCells(ivec2 place, int plane) {
    return texelFetch(cells, texelAt(place, plane), 0);
}

uint wordOf(uvec4 texel, int word) {
    return componentOf(texel, word & (WORDS - 1));
}

uint fetchWord(int word, int row, int plane) {
    return wordOf(fetchCells(ivec2(word >> (kTexelShift - 5), row), plane), word);
}

// The bits of a column's texels that hold cells with x from `first` up to but not including `end`.
uvec4 cellsBetween(int column, int first, int end) {
    uvec4 mask = uvec4(0u);
    for (int i = 0; i < WORDS; ++i) {
        int x = column * kTexelCells + 32 * i;
        mask[i] = lowBits(end - x) & ~lowBits(first - x);
    }
    return mask;
}

// The cells that are not in state 0.
uvec4 fetchOccupied(ivec2 place) {
    uvec4 occupied = uvec4(0u);
    for (int plane = 0; plane < PLANES; ++plane) occupied |= fetchCells(place, plane);
    return occupied;
}
