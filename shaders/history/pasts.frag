#version 330 core
// Close up, pass 2: each cell's past, a texel each.
#include "cells/bits.glsl"

uniform usampler2DArray transposed;  // From transpose.frag.
uniform ivec2 firstCell;             // Counted from the first cell of that.
uniform ivec2 knownSize;
out uint past;

void main() {
    ivec2 cell = firstCell + ivec2(gl_FragCoord.xy);
    past = 0u;
    if (any(lessThan(cell, ivec2(0))) || any(greaterThanEqual(cell, knownSize))) return;
    past = componentOf(texelFetch(transposed, ivec3(cell.x >> 5, cell.y, (cell.x >> 2) & 7), 0), cell.x);
}
