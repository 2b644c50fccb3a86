#version 330 core
// Fills one field with cells moved from another.
#include "cells/moves.glsl"
#include "cells/target.glsl"
#include "cells/write_states.glsl"

void main() {
    uvec4 planes[PLANES];
    fetchMoved(targetPlace(), planes);
    States row;
    for (int p = 0; p < PLANES; ++p) row.planes[p] = Row(planes[p], 0u);
    writeStates(row);
}
