#version 330 core
// Close up, pass 1: turns the generations of a word of 32 cells into a past for each cell. Output i
// holds those of cells 4i to 4i + 3.
#include "cells/bits.glsl"
#include "history/planes.glsl"

uniform ivec2 firstWord;
layout(location = 0) out uvec4 pasts[8];

uint bitsAt(ivec2 word, int index) {
    ivec2 texel = ivec2(word.x >> 2, word.y);
    uvec4 bits = uvec4(0u);
    if (index < DEPTH) bits = aliveAgo(texel, index);
#ifdef AGE
    else if (index < DEPTH + AGE_BITS) bits = counterBit(texel, index - DEPTH);
#endif
    return componentOf(bits, word.x);
}

// Each of these swaps the two off-diagonal quarters of squares of bits, and five transpose the whole.
#define SWAP(a, b, side, mask) { uvec4 t = ((a >> side) ^ b) & mask; a ^= t << side; b ^= t; }
#define SWAP_WITHIN(a, b, side, mask) { uvec2 t = ((a >> side) ^ b) & mask; a ^= t << side; b ^= t; }

void main() {
    ivec2 word = firstWord + ivec2(gl_FragCoord.xy);
    uvec4 rows[8];
#define FETCH(i) rows[i] = uvec4(bitsAt(word, 4 * i), bitsAt(word, 4 * i + 1), bitsAt(word, 4 * i + 2), bitsAt(word, 4 * i + 3));
    FETCH(0) FETCH(1) FETCH(2) FETCH(3) FETCH(4) FETCH(5) FETCH(6) FETCH(7)
    for (int i = 0; i < 4; ++i) SWAP(rows[i], rows[i + 4], 16, 0x0000ffffu)
    for (int i = 0; i < 4; ++i) SWAP(rows[i + (i & 2)], rows[i + (i & 2) + 2], 8, 0x00ff00ffu)
    for (int i = 0; i < 4; ++i) SWAP(rows[2 * i], rows[2 * i + 1], 4, 0x0f0f0f0fu)
    for (int i = 0; i < 8; ++i) {
        SWAP_WITHIN(rows[i].xy, rows[i].zw, 2, 0x33333333u)
        SWAP_WITHIN(rows[i].xz, rows[i].yw, 1, 0x55555555u)
    }
#define WRITE(i) pasts[i] = rows[i];
    WRITE(0) WRITE(1) WRITE(2) WRITE(3) WRITE(4) WRITE(5) WRITE(6) WRITE(7)
}
