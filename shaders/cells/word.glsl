// A word of three rows, and how to get the words of its cells' neighbours.
//
// A pass of several generations weaves its rows: word i then holds the cells whose x leaves the
// remainder i by WORDS, so the neighbours of most words are simply the words beside them, with no
// shift. The cell at bit WORDS * n + i of word j goes to bit WORDS * n + j of word i. The halo stays.
#include "cells/row.glsl"

#define WOVEN (GENERATIONS > 1)

// It is its own inverse.
uvec4 weave(uvec4 words) {
#if WOVEN && WORDS > 1
    uvec2 ones = ((words.xz >> 1) ^ words.yw) & 0x55555555u;
    words ^= uvec4(ones << 1, ones).xzyw;
#endif
#if WOVEN && WORDS > 2
    uvec2 twos = ((words.xy >> 2) ^ words.zw) & 0x33333333u;
    words ^= uvec4(twos << 2, twos);
#endif
    return words;
}

Row weave(Row row) {
    return Row(weave(row.own), row.halo);
}

struct Word {
    uvec3 cells;  // North, centre, south.
    uvec2 sum;    // Of those three: parity, majority.
};

Word addDown(uint north, uint centre, uint south) {
    uint sides = north ^ south;
    return Word(uvec3(north, centre, south), uvec2(sides ^ centre, (north & south) | (sides & centre)));
}

#define EACH_PART(f, a, b) Word(f(a.cells, b.cells), f(a.sum, b.sum))
#define FROM_WEST(before, word) ((word << 1) | (before >> 31))
#define FROM_EAST(word, after) ((word >> 1) | (after << 31))

// In a woven row, the neighbours of the first and last words are each other's, one cell along.
const uint kCarried = (1u << WORDS) - 2u;
#define WOVEN_WEST(halo, last) ((last << WORDS) | ((last >> (31 - WORDS)) & kCarried) | (halo >> 31))
#define WOVEN_EAST(first, halo) ((first >> WORDS) | ((first & kCarried) << (31 - WORDS)) | (halo << 31))
