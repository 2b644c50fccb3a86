#version 330 core
// One generation of a history, from the cells themselves. The prelude defines IN_PLACE where the
// history's texels are the field's own, which spares most of the fetches.
#include "cells/moves.glsl"

uniform bool dyingCount;  // Whether any state but 0 is alive, or only state 1.
out uvec4 alive;

void main() {
    uvec4 planes[PLANES];
#ifdef IN_PLACE
    for (int p = 0; p < PLANES; ++p) planes[p] = fetchCells(ivec2(gl_FragCoord.xy), p);
#else
    fetchMoved(ivec2(gl_FragCoord.xy), planes);
#endif
    alive = planes[0];
    for (int p = 1; p < PLANES; ++p) alive = dyingCount ? alive | planes[p] : alive & ~planes[p];
}
