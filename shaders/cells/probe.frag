#version 330 core
// Whether a tile, one texel wide, is changing: whether the last pass's cells, or with STEPS_AHEAD
// the next generation's, differ from those before that pass.
#include "cells/pipeline.glsl"

uniform usampler2DArray cellsBefore;
uniform int tileRows;
uniform int tilesDown;  // The last one takes the rows left over.
out uint changing;

void main() {
    ivec2 tile = ivec2(gl_FragCoord.xy);
    int top = tile.y * tileRows;
    int bottom = tile.y + 1 == tilesDown ? storedSize.y : top + tileRows;
#if STEPS_AHEAD
    startPipeline(ivec2(tile.x, top));
#endif
    uint difference = 0u;
    // The two rows that fill the pipeline are taken in the loop: nouveau's compiler crashes if they
    // come before it.
    for (ivec2 place = ivec2(tile.x, top - 2 * STEPS_AHEAD); place.y < bottom && difference == 0u; ++place.y) {
#if STEPS_AHEAD
        States now = runPipeline();
        if (place.y < top) continue;
#else
        States now;
        for (int p = 0; p < PLANES; ++p) now.planes[p].own = fetchCells(place, p);
#endif
        for (int p = 0; p < PLANES; ++p) {
            uvec4 bits = now.planes[p].own ^ texelFetch(cellsBefore, texelAt(place, p), 0);
            for (int i = 0; i < WORDS; ++i) difference |= bits[i];
        }
    }
    changing = difference;
}
