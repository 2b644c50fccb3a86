#version 330 core
// Sums over a sample of a picture's blocks, for exposure/exposed.vert. Each pixel takes a column of
// samples. The prelude says what the picture holds: SHARES of four kinds, PASTS, or else shades,
// perhaps with ACTIVITY.
#include "colour/activity_map.glsl"

const int kColumns = 64, kRows = 64;

#if defined(SHARES) || defined(PASTS)
uniform usampler2D source;
#else
uniform sampler2D source;
#endif
uniform ivec2 blocks;
uniform bool negative;
uniform float weight;  // Of this part of the picture.
layout(location = 0) out vec4 sums[2];

float densityAt(ivec2 block) {
#ifdef SHARES
    uvec4 shares = uvec4(texelFetch(source, block, 0).r) >> uvec4(0, 8, 16, 24) & 255u;
    return dot(vec4(shares), vec4(1.0 / 255.0));
#elif defined(PASTS)
    return float(texelFetch(source, block, 0).r & 1u);
#else
    float shade = texelFetch(source, block, 0).r;
    return negative ? 1.0 - shade : shade;
#endif
}

void main() {
    vec4 cells = vec4(0.0), fires = vec4(0.0);
    for (int row = 0; row < kRows; ++row) {
        // Martin Roberts's R2 sequence: even, yet never in step with a pattern.
        float index = floor(gl_FragCoord.x) * float(kRows) + float(row);
        ivec2 block = ivec2(fract(0.5 + index * vec2(0.7548777, 0.5698403)) * vec2(blocks));
        block = min(block, blocks - 1);
        float density = densityAt(block);
        cells += vec4(1.0, density > 0.0 ? 1.0 : 0.0, density, density * density);
#ifdef ACTIVITY
        vec2 heat = activityAt(vec2(block) + 0.5);
        fires += vec4(heat.x > 1e-4 ? 1.0 : 0.0, heat.x, heat.x * heat.x, heat.y);
#endif
    }
    sums[0] = weight * cells;
    sums[1] = weight * fires;
}
