#version 330 core
// Larger than Life, pass 1: the live cells of a chunk and all that it can see, a word a texel.
#include "cells/edges.glsl"

uniform ivec2 firstCell;
out uint alive;

void main() {
    ivec2 start = firstCell + ivec2(gl_FragCoord.xy) * ivec2(32, 1);
    alive = cellsSeenAt(start, 32, 0);
    for (int plane = 1; plane < PLANES; ++plane) alive &= ~cellsSeenAt(start, 32, plane);
}
