#version 430 core
// Larger than Life by sliding sums, pass 1: the live cells of a chunk and all that it can see, a word
// a texel.
#include "cells/edges.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
layout(r32ui, binding = 0) writeonly uniform uimage2D alive;

uniform ivec2 firstCell;  // Its x is a multiple of 32.
uniform ivec2 size;       // In words and rows.

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(at, size))) return;
    ivec2 start = firstCell + at * ivec2(32, 1);
    bool inside = all(greaterThanEqual(start, ivec2(0))) && all(lessThan(start + ivec2(31, 0), fieldSize));
    uint word = 0u;
    for (int plane = 0; plane < PLANES; ++plane) {
        // A count of 0 skips the divisions, also on a driver that runs both sides of a branch.
        uint bits = cellsSeenAt(start, inside ? 0 : 32, plane);
        if (inside) bits = fetchWord(start.x >> 5, start.y, plane);
        word = plane == 0 ? bits : word & ~bits;
    }
    imageStore(alive, at, uvec4(word));
}
