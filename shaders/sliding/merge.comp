#version 430 core
// Larger than Life by sliding sums, pass 3: the next states of a chunk, from which cells live.
#include "cells/row.glsl"

layout(local_size_x = 8, local_size_y = 16) in;
layout(IMAGE_FORMAT, binding = 0) writeonly uniform uimage2DArray nextCells;

uniform usampler2D lives;  // From count.comp.
uniform ivec2 firstPlace;
uniform ivec2 size;  // In places.

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(at, size))) return;
    Row living = everyCell(false);
    for (int i = 0; i < WORDS; ++i) living.own[i] = texelFetch(lives, ivec2(WORDS * at.x + i, at.y), 0).x;
    States row;
    for (int p = 0; p < PLANES; ++p) row.planes[p] = Row(fetchCells(firstPlace + at, p), 0u);
    row = nextStates(row, living);
    for (int p = 0; p < PLANES; ++p) imageStore(nextCells, texelAt(firstPlace + at, p), row.planes[p].own);
}
