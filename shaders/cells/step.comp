#version 430 core
// The strip kernel: an invocation streams down a strip one texel wide, with no shared memory and no
// barrier. A strip sleeps if nothing within its reach changed in the last pass: the other texture
// then holds the right cells already. That covers every period that divides GENERATIONS.
#include "cells/pipeline.glsl"

layout(local_size_x = GROUP_SIZE) in;
layout(IMAGE_FORMAT, binding = 0) coherent uniform uimage2DArray nextCells;
layout(std430, binding = 0) readonly buffer Before { uint changedBefore[]; };
layout(std430, binding = 1) writeonly buffer Now { uint changedNow[]; };

uniform int stripsDown;
uniform int firstStrip;
uniform bool wakeAll;
uniform bool tracking;  // Whether the next pass will want to know what changed.
uniform ivec2 firstGhost;  // Places from this column or this row on are rewritten between passes.

// Where a strip changed. Only what is within GENERATIONS rows of an end can wake the strips beyond it.
const uint kNearTop = 1u, kNearBottom = 2u, kInside = 4u, kAnywhere = 7u;

bool awake(ivec2 strip) {
    uint changed = 0u;
    for (int dy = -1; dy <= 1; ++dy) {
        int y = strip.y + dy;
        int first = (y < 0 ? stripsDown - 1 : y == stripsDown ? 0 : y) * storedSize.x;
        uint felt = dy < 0 ? kNearBottom : dy > 0 ? kNearTop : kAnywhere;
        for (int i = 0; i < 3; ++i) changed |= changedBefore[first + columns[i]] & felt;
    }
    return changed != 0u;
}

// Strips share the rows evenly, so that none is too short to hide its neighbours from each other.
int topOf(int strip) {
    return strip * (storedSize.y / stripsDown) + min(strip, storedSize.y % stripsDown);
}

void storeRow(ivec2 place, States row) {
    for (int p = 0; p < PLANES; ++p) imageStore(nextCells, texelAt(place, p), row.planes[p].own);
}

// An invocation sees its own stores. In a soup the first row settles it.
bool differs(int column, int top, int bottom) {
    uint difference = 0u;
    for (int y = top; y < bottom && difference == 0u; ++y) {
        for (int p = 0; p < PLANES; ++p) {
            uvec4 bits = imageLoad(nextCells, texelAt(ivec2(column, y), p)) ^ fetchCells(ivec2(column, y), p);
            for (int i = 0; i < WORDS; ++i) difference |= bits[i];
        }
    }
    return difference != 0u;
}

void main() {
    int index = firstStrip + int(gl_GlobalInvocationID.x);
    if (index >= storedSize.x * stripsDown) return;
    ivec2 strip = ivec2(index % storedSize.x, index / storedSize.x);
    int top = topOf(strip.y);
    int bottom = topOf(strip.y + 1);
    startPipeline(ivec2(strip.x, top));

    bool stepped = wakeAll || awake(strip);
#ifdef LEAN
    for (int y = stepped ? top - 2 * GENERATIONS : bottom; y < bottom; ++y) {
        States row = runPipeline();
        if (y >= top) storeRow(ivec2(strip.x, y), row);
    }
#else
    // Two rows a turn, so that a stage's rows need not change places in between.
    for (int y = stepped ? top - 2 * GENERATIONS : bottom; y < bottom; y += 2) {
        States first = runPipeline();
        States second = runPipeline();
        if (y >= top) storeRow(ivec2(strip.x, y), first);
        if (y >= top && y + 1 < bottom) storeRow(ivec2(strip.x, y + 1), second);
    }
#endif

    int rows = stepped && tracking ? GENERATIONS : 0;
    uint changed = strip.x >= firstGhost.x || bottom > firstGhost.y ? kAnywhere : 0u;
    if (differs(strip.x, top, top + rows)) changed |= kNearTop;
    if (differs(strip.x, bottom - rows, bottom)) changed |= kNearBottom;
    if (differs(strip.x, top + rows, rows > 0 && changed == 0u ? bottom - rows : top)) changed |= kInside;
    changedNow[index] = changed;
}
