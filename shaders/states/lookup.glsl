// Any table, as a StateLookup (see src/life/rules/state_lookup.hpp) of LOOKUPS stages in a texture,
// so that an edited table needs no compiling. It takes one generation a pass, so no row is woven.
//
// Four cells, eight apart, are stepped together as the bytes of one number.
#include "states/gates.glsl"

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

// Each column holds north, centre and south.
uvec4 nextOfFour(uvec3 west, uvec3 middle, uvec3 east) {
    uvec4 at = uvec4(0u);
    for (int stage = 0; stage < LOOKUPS; ++stage) {
        // Cells 0 and 2, and cells 1 and 3, each with 16 bits for its number.
        uvec2 numbers = uvec2(0u);
        for (int y = 0; y < 3; ++y) {
            uvec3 row = uvec3(west[y], middle[y], east[y]);
            for (int x = 0; x < 3; ++x)
                numbers += (uvec2(row[x], row[x] >> 8) & 0x00ff00ffu) * weights[9 * stage + 3 * y + x];
        }
        at += uvec4(numbers & 0xffffu, numbers >> 16) + (stage == LOOKUPS - 1 ? firstResult : 0u);
        at = uvec4(entryAt(at.x), entryAt(at.y), entryAt(at.z), entryAt(at.w));
    }
    return at;
}

States manyStatesSay(States north, States centre, States south) {
    States next;
    for (int p = 0; p < PLANES; ++p) next.planes[p] = everyCell(false);
    // The first two rows only fill the pipeline.
    int words = ++rowsSeen > 2 ? WORDS : 0;
    for (int word = 0; word < words; ++word) {
        uvec3 west = uvec3(0u);
        uvec3 middle = uvec3(0u);
        uvec3 ahead[PLANES];
        uint results[PLANES];
        for (int p = 0; p < PLANES; ++p) {
            Row n = north.planes[p], c = centre.planes[p], s = south.planes[p];
            west |= (wordDown(westOf(n), westOf(c), westOf(s), word) & kEachByte) << p;
            middle |= (wordDown(n, c, s, word) & kEachByte) << p;
            ahead[p] = wordDown(eastOf(n), eastOf(c), eastOf(s), word);
            results[p] = 0u;
        }
        for (int bit = 0; bit < 8; ++bit) {
            uvec3 east = uvec3(0u);
            for (int p = 0; p < PLANES; ++p) east |= ((ahead[p] >> bit) & kEachByte) << p;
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
