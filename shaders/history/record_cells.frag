#version 330 core
// One generation of a history, from the cells themselves.
#include "cells/moves.glsl"

uniform bool dyingCount;  // Whether any state but 0 is alive, or only state 1.
out uvec4 alive;

void main() {
    uvec4 planes[PLANES];
    fetchMoved(ivec2(gl_FragCoord.xy), planes);
    alive = planes[0];
    for (int p = 1; p < PLANES; ++p) alive = dyingCount ? alive | planes[p] : alive & ~planes[p];
}
