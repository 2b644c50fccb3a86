#version 330 core
// Larger than Life, passes 3 and 4, for the square only: row counts added up over short blocks of
// rows, then over tall ones. A square is then a few rows and blocks, whatever its range.
#include "long_range/spans.glsl"

uniform usampler2D shortBlocks;
out uvec4 sum;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    sum = uvec4(0u);
#ifdef TALL
    const int kCount = kTallBlock / kShortBlock;
    for (int i = 0; i < kCount; ++i) sum += texelFetch(shortBlocks, ivec2(at.x, at.y * kCount + i), 0);
#else
    for (int i = 0; i < kShortBlock; ++i) sum += aliveWithin(range, 4 * at.x, at.y * kShortBlock + i);
#endif
}
