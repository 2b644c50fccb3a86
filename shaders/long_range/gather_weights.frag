#version 330 core
// Pass 1 where states have weights: each row of cells becomes a row for each bit of their weights.
#include "cells/edges.glsl"

uniform ivec2 firstCell;
uniform int layers;
uniform uint stateWeights[32];  // Four bits each.
out uint marks;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 start = firstCell + ivec2(32 * at.x, at.y / layers);
    uint planes[PLANES];
    for (int plane = 0; plane < PLANES; ++plane) planes[plane] = cellsSeenAt(start, 32, plane);

    marks = 0u;
    for (int x = 0; x < 32; ++x) {
        int state = 0;
        for (int plane = 0; plane < PLANES; ++plane) state |= int((planes[plane] >> x) & 1u) << plane;
        marks |= ((stateWeights[state >> 3] >> (4 * (state & 7) + at.y % layers)) & 1u) << x;
    }
}
