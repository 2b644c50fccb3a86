#version 330 core
// One generation of a history, from the cells themselves. The prelude defines IN_PLACE where the
// history's texels are the field's own, which spares most of the fetches.
#include "cells/moves.glsl"

uniform bool dyingCount;  // Whether any state but 0 is alive, or only state 1.
// Under a table, History or Super these say which states are alive instead, with a bit for each.
uniform int listedStates;
uniform uint liveStates[8];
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
    if (listedStates > 0) alive = uvec4(0u);
    for (int state = 1; state < listedStates; ++state) {
        if ((liveStates[state >> 5] >> uint(state & 31) & 1u) == 0u) continue;
        uvec4 same = uvec4(~0u);
        for (int p = 0; p < PLANES; ++p) same &= planes[p] ^ (uint(state >> p & 1) - 1u);
        alive |= same;
    }
}
