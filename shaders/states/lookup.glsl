// Any table, as a StateLookup (see src/life/rules/state_lookup.hpp) of LOOKUPS stages in a texture,
// so that an edited table needs no compiling. It takes one generation a pass, so no row is woven.
//
// Four cells, eight apart, are stepped together as the bytes of one number.
#include "cells/weave.glsl"

#ifdef LOOKUPS
uniform usamplerBuffer lookupEntries;  // The links, then the results.
uniform uint firstResult;
uniform uint lastEntry;
uniform uint weights[9 * LOOKUPS];  // For each stage, what each of the nine cells is worth as a digit.

const uint kEachByte = 0x01010101u;
int rowsSeen = 0;

// Cells outside the field hold anything, hence the limit.
uint entryAt(uint index) {
    return texelFetch(lookupEntries, int(min(index, lastEntry))).x;
}

// One plane of a word of cells, in the three rows.
uvec3 wordDown(Row north, Row centre, Row south, int word) {
    return uvec3(wordOf(north.own, word), wordOf(centre.own, word), wordOf(south.own, word));
}

// Rows whose words are those before, and those after, a row's own. Picking a word first, and only then
// shifting it, leaves a compiler nothing to work out ahead of the loop and hold.
Row wordsBefore(Row row) {
    return Row(uvec4(row.halo, row.own.xyz), 0u);
}

Row wordsAfter(Row row) {
    uvec4 after = row.own.yzwx;
    after[WORDS - 1] = row.halo;
    return Row(after, 0u);
}

// A few stages take each neighbour together, so that the nine need not wait in registers.
const int kTogether = LOOKUPS <= 4 ? LOOKUPS : 1;
// For each of them, cells 0 and 2, and cells 1 and 3, each with 16 bits for its number.
uvec2 numbers[kTogether];

void addDigits(uint four, int firstStage, int place) {
    uvec2 digits = uvec2(four, four >> 8) & 0x00ff00ffu;
    for (int i = 0; i < kTogether; ++i) numbers[i] += digits * weights[9 * (firstStage + i) + place];
}

// Each column holds north, centre and south.
uvec4 nextOfFour(uvec3 west, uvec3 middle, uvec3 east) {
    uvec4 at = uvec4(0u);
    int stages = LOOKUPS;
#if defined(LEAN) && LOOKUPS > 4
    stages += int(neverSet);  // Unrolled, the stages would share all their digits, and so hold them.
#endif
    for (int first = 0; first < stages; first += kTogether) {
        for (int i = 0; i < kTogether; ++i) numbers[i] = uvec2(0u);
#define ADD_ROW(y) addDigits(west[y], first, 3 * y); addDigits(middle[y], first, 3 * y + 1); addDigits(east[y], first, 3 * y + 2);
        ADD_ROW(0) ADD_ROW(1) ADD_ROW(2)
        for (int i = 0; i < kTogether; ++i) {
            at += uvec4(numbers[i] & 0xffffu, numbers[i] >> 16) + (first + i == LOOKUPS - 1 ? firstResult : 0u);
            at = uvec4(entryAt(at.x), entryAt(at.y), entryAt(at.z), entryAt(at.w));
        }
    }
    return at;
}

States manyStatesSay(States north, States centre, States south) {
    States next;
    for (int p = 0; p < PLANES; ++p) next.planes[p] = everyCell(false);
    // The first two rows only fill the pipeline.
    int words = ++rowsSeen > 2 ? WORDS + (WORDS > 1 ? int(neverSet) : 0) : 0;
    for (int word = 0; word < words; ++word) {
        uvec3 west = uvec3(0u);
        uvec3 middle = uvec3(0u);
        uvec3 lastEast = uvec3(0u);  // The only one that reaches into the next word.
        uvec3 down[PLANES];
        uint results[PLANES];
        for (int p = 0; p < PLANES; ++p) {
            Row n = north.planes[p], c = centre.planes[p], s = south.planes[p];
            uvec3 before = wordDown(wordsBefore(n), wordsBefore(c), wordsBefore(s), word);
            uvec3 after = wordDown(wordsAfter(n), wordsAfter(c), wordsAfter(s), word);
            down[p] = wordDown(n, c, s, word);
            west |= (FROM_WEST(before, down[p]) & kEachByte) << p;
            middle |= (down[p] & kEachByte) << p;
            lastEast |= ((down[p] >> 8 | after << 24) & kEachByte) << p;
            results[p] = 0u;
        }
        for (int bit = 0; bit < 8 + int(neverSet); ++bit) {
            uvec3 east = uvec3(0u);
            for (int p = 0; p < PLANES; ++p) east |= ((down[p] >> (bit + 1)) & kEachByte) << p;
            if (bit == 7) east = lastEast;
            uvec4 four = nextOfFour(west, middle, east);
            uint bytes = four.x | four.y << 8 | four.z << 16 | four.w << 24;
            for (int p = 0; p < PLANES; ++p) results[p] |= ((bytes >> p) & kEachByte) << bit;
            west = middle;
            middle = east;
        }
        uvec4 mine = uvec4(equal(ivec4(word), ivec4(0, 1, 2, 3))) * ~0u;
        for (int p = 0; p < PLANES; ++p) next.planes[p].own |= mine & results[p];
    }
    return next;
}
#endif
