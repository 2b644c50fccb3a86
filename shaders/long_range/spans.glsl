// Counts along one row, for four cells side by side. x is counted from the chunk's left edge, and y
// from the first row gathered.
#include "cells/bits.glsl"

const int kShortBlock = 4;  // Rows. These are also in src/life/engines/gpu/long_range_stepper.cpp.
const int kTallBlock = 32;

uniform usampler2D runningCounts;
uniform int leftMargin;
uniform int range;

uvec4 aliveLeftOf(int x, int y) {
    x += leftMargin;
    uvec4 running = texelFetch(runningCounts, ivec2(x >> 5, y), 0);
    uvec3 next = (uvec3(bitsAcross(running.y, running.z, x & 31)) >> uvec3(0u, 1u, 2u)) & 1u;
    return running.x + countBits(running.y & lowBits(x & 31)) +
           uvec4(0u, next.x, next.x + next.y, next.x + next.y + next.z);
}

uvec4 aliveWithin(int reach, int x, int y) {
    return aliveLeftOf(x + reach + 1, y) - aliveLeftOf(x - reach, y);
}
