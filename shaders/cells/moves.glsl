// Rectangles of cells, brought from anywhere in a field to anywhere in a target: see
// src/life/engines/gpu/moves.hpp. The prelude defines TARGET_WORDS, the words in the target's texels.
#include "cells/storage.glsl"

// 1024 entries to a row. It starts with an entry for each bin of the target, one texel wide and 64
// rows tall, which says where its moves start and end. A move takes two entries: the cells that it
// fills (left, top, right, bottom), and the way from them to their source.
uniform usampler2D moves;
uniform int binsAcross;

ivec4 moveEntry(int index) {
    return ivec4(texelFetch(moves, ivec2(index & 1023, index >> 10), 0));
}

// Cells that no move fills are dead.
void fetchMoved(ivec2 place, out uvec4 planes[PLANES]) {
    for (int p = 0; p < PLANES; ++p) planes[p] = uvec4(0u);
    int left = 32 * TARGET_WORDS * place.x;
    int lastWord = (fieldSize.x - 1) >> 5;
    ivec2 bin = moveEntry((place.y >> 6) * binsAcross + place.x).xy;
    for (int index = bin.x; index < bin.y; index += 2) {
        ivec4 filled = moveEntry(index);
        if (place.y < filled.y || place.y >= filled.w) continue;
        ivec2 source = ivec2(left, place.y) + moveEntry(index + 1).xy;
        for (int p = 0; p < PLANES; ++p) {
            uint low = fetchWord(clamp(source.x >> 5, 0, lastWord), source.y, p);
            for (int i = 0; i < TARGET_WORDS; ++i) {
                uint high = fetchWord(clamp((source.x >> 5) + i + 1, 0, lastWord), source.y, p);
                uint mask = lowBits(filled.z - left - 32 * i) & ~lowBits(filled.x - left - 32 * i);
                planes[p][i] |= bitsAcross(low, high, source.x & 31) & mask;
                low = high;
            }
        }
    }
}
