#version 430 core
// Larger than Life by sliding sums, pass 2: which cells the rule would have alive. An invocation holds
// the counts of 32 cells side by side and slides them down a strip, adding the cells that enter each
// neighbourhood and taking off those that leave. The prelude defines SQUARE for that shape.
//
// Counts share words, COUNT_BITS (8, 16 or 32) each: word i holds those of cells i, i + COUNT_BITS and
// so on. A sum may borrow from the count beside it on the way, since the result always fits.
#include "cells/bits.glsl"

layout(local_size_x = 32) in;
layout(r32ui, binding = 0) writeonly uniform uimage2D lives;

// From gather.comp. The chunk starts MARGIN_WORDS, which is `range / 32 + 1`, words in
// and `range` rows down.
uniform usampler2D alive;
uniform ivec2 size;  // Of the chunk, in words and rows.
uniform int range;
uniform int stripRows;
// The rule, as runs of counts that include the cell itself. Each is three numbers: its lowest count,
// its highest, and all ones if it is for dead cells.
uniform uint runs[3 * MOST_RUNS];
uniform int runCount;

const uvec4 kFour = uvec4(0u, 1u, 2u, 3u);
// 1 in each count of a word.
const uint kOnes = COUNT_BITS == 8 ? 0x01010101u : COUNT_BITS == 16 ? 0x00010001u : 1u;
uvec4 counts[COUNT_BITS / 4];

uint wordAt(int word, int y) {
    return texelFetch(alive, ivec2(int(gl_GlobalInvocationID.x) + MARGIN_WORDS + word, y + range), 0).x;
}

#ifdef SQUARE
// One row of the neighbourhoods. Moving to the next cell gains a bit of `ahead` and loses one of
// `behind`; `total` is the count for the cell before the first.
struct Span {
    uint total, ahead, behind;
};

Span spanOf(int y) {
    int words = MARGIN_WORDS;
    int part = range & 31;
    uint low = wordAt(-words, y), high = wordAt(1 - words, y);
    Span span;
    span.behind = bitsAcross(low, high, 31 - part);
    span.total = uint(bitCount(low >> uint(31 - part)));
    for (int word = 2 - words; word <= words; ++word) {
        span.total += uint(bitCount(high));
        low = high;
        high = wordAt(word, y);
    }
    span.total -= uint(bitCount(low >> uint(part)));
    span.ahead = bitsAcross(low, high, part);
    return span;
}

uvec4 nibbles(uint bits) {
    return (uvec4(bits) >> kFour) & 0x11111111u;
}

void slideTo(int y, int top) {
    Span entering = spanOf(y + range);
    Span leaving = Span(0u, 0u, 0u);
    if (y > top) leaving = spanOf(y - range - 1);
    // For each cell, 2 more than its change less that of the cell before it.
    uvec4 steps = nibbles(entering.ahead) + nibbles(~entering.behind) + nibbles(~leaving.ahead) + nibbles(leaving.behind);
    // Adds up the steps within each stretch of COUNT_BITS cells, and then over the stretches before.
    uvec4 changes[COUNT_BITS / 4];
    uint change = 0u;
    for (int i = 0; i < COUNT_BITS / 4; ++i) {
        uvec4 four = ((steps >> uint(4 * i)) & (15u * kOnes)) - 2u * kOnes;
        for (int j = 0; j < 4; ++j) changes[i][j] = change += four[j];
    }
    uint before = (entering.total - leaving.total) * kOnes + change * (kOnes - 1u);
    for (int i = 0; i < COUNT_BITS / 4; ++i) counts[i] += changes[i] + before;
}
#else
// How far the neighbourhood reaches up and down, so many columns from its middle.
uniform uint reaches[MOST_OUTLINE_RANGE + 1];

uint bitsAt(int x, int y) {
    return bitsAcross(wordAt(x >> 5, y), wordAt((x >> 5) + 1, y), x & 31);
}

// Follows the outline, with a byte for each cell: the cells that enter, and those that do not leave.
void slideTo(int y, int top) {
    uvec4 even = uvec4(0u), odd = uvec4(0u);
    for (int x = -range; x <= range; ++x) {
        int reach = int(reaches[abs(x)]);
        uint entering = y + 2 * reach >= top ? bitsAt(x, y + reach) : 0u;
        uint staying = y > top ? ~bitsAt(x, y - reach - 1) : ~0u;
        uvec4 both = ((uvec4(entering) >> kFour) & 0x11111111u) + ((uvec4(staying) >> kFour) & 0x11111111u);
        even += both & 0x0f0f0f0fu;
        odd += (both >> 4) & 0x0f0f0f0fu;
    }
    for (int i = 0; i < COUNT_BITS / 4; ++i)
        counts[i] += ((((i & 1) == 0 ? even : odd) >> uint(8 * (i >> 1))) & (255u * kOnes)) - uint(2 * range + 1) * kOnes;
}
#endif

uint livesIn(int y) {
    uint now = wordAt(0, y);
    uint next = 0u;
    for (int run = 0; run < runCount; ++run) {
        // Added to a count, these set its top bit from the run's lowest on, and past its highest.
        const uint kTop = 1u << uint(COUNT_BITS - 1);
        uint reaching = (kTop - runs[3 * run]) * kOnes, passing = (kTop - 1u - runs[3 * run + 1]) * kOnes;
        uint within = 0u;
        for (int i = 0; i < COUNT_BITS / 4; ++i) {
            uvec4 tops = (counts[i] + reaching) & ~(counts[i] + passing) & (kTop * kOnes);
            for (int j = 0; j < 4; ++j) within = (within >> 1) | tops[j];
        }
        next |= within & (now ^ runs[3 * run + 2]);
    }
    return next;
}

void main() {
    int word = int(gl_GlobalInvocationID.x);
    if (word >= size.x) return;
    int top = int(gl_WorkGroupID.y) * stripRows;
    for (int i = 0; i < COUNT_BITS / 4; ++i) counts[i] = uvec4(0u);
    // The first neighbourhood slides in from above, with only its own cells counted.
    for (int y = top - 2 * range; y < top; ++y) slideTo(y, top);
    for (int y = top; y < min(top + stripRows, size.y); ++y) {
        slideTo(y, top);
        imageStore(lives, ivec2(word, y), uvec4(livesIn(y)));
    }
}
