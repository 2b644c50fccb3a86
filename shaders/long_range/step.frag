#version 330 core
// Larger than Life, the last pass: counts each cell's neighbourhood and looks up its fate.
#include "cells/target.glsl"
#include "cells/write_states.glsl"
#include "long_range/spans.glsl"

uniform ivec2 firstPlace;  // Of the chunk.
// By the count that countAround gives, 1024 to a row: bit 0 for a dead cell, bit 1 for a live one.
uniform usampler2D fates;

#ifdef SQUARE
uniform usampler2D shortBlocks;
uniform usampler2D tallBlocks;

// The next multiple of `block`, unless that is past `end`.
int aligned(int y, int block, int end) {
    return min((y + block - 1) & -block, end);
}

uvec4 countAround(int x, int y) {
    int end = y + 2 * range + 1;
    uvec4 count = uvec4(0u);
    for (int stop = aligned(y, kShortBlock, end); y < stop; ++y) count += aliveWithin(range, x, y);
    for (int stop = aligned(y, kTallBlock, end & -kShortBlock); y < stop; y += kShortBlock)
        count += texelFetch(shortBlocks, ivec2(x >> 2, y / kShortBlock), 0);
    for (; y + kTallBlock <= end; y += kTallBlock)
        count += texelFetch(tallBlocks, ivec2(x >> 2, y / kTallBlock), 0);
    for (; y + kShortBlock <= end; y += kShortBlock)
        count += texelFetch(shortBlocks, ivec2(x >> 2, y / kShortBlock), 0);
    for (; y < end; ++y) count += aliveWithin(range, x, y);
    return count;
}
#elif defined(COUNTED)
uniform usampler2D counts;  // From pieces.frag.

uvec4 countAround(int x, int y) {
    return texelFetch(counts, ivec2(x >> 2, y), 0);
}
#else
uniform usampler2D reaches;  // How far each row of the neighbourhood reaches to either side.

uvec4 countAround(int x, int y) {
    uvec4 count = uvec4(0u);
    for (int row = 0; row <= 2 * range; ++row)
        count += aliveWithin(int(texelFetch(reaches, ivec2(row, 0), 0).x), x, y + row);
    return count;
}
#endif

void main() {
    ivec2 place = targetPlace();
    States row;
    for (int p = 0; p < PLANES; ++p) row.planes[p] = Row(fetchCells(place, p), 0u);
    uvec4 alive = aliveIn(row).own;

    ivec2 inChunk = (place - firstPlace) * ivec2(kTexelCells, 1);
    Row lives = everyCell(false);
    for (int x = 0; x < kTexelCells; x += 4) {
        uvec4 count = countAround(inChunk.x + x, inChunk.y);
        uint wasAlive = wordOf(alive, x >> 5) >> uint(x & 31);
        uint four = 0u;
        for (int i = 0; i < 4; ++i) {
            uint fate = texelFetch(fates, ivec2(count[i] & 1023u, count[i] >> 10), 0).x;
            four |= ((fate >> ((wasAlive >> i) & 1u)) & 1u) << i;
        }
        lives.own |= uvec4(equal(ivec4(0, 1, 2, 3), ivec4(x >> 5))) * (four << uint(x & 31));
    }
    writeStates(nextStates(row, lives));
}
