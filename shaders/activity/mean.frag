#version 330 core
// The activity of larger blocks: the mean of those that are kept, rounded up.

uniform usampler2D blocks;  // From sample.frag.
uniform ivec2 size;
uniform ivec2 first;
uniform int levels;
out vec4 activity;

void main() {
    ivec2 corner = first + (ivec2(gl_FragCoord.xy) << levels);
    ivec2 from = max(corner, 0), end = min(corner + (1 << levels), size);
    uvec2 sums = uvec2((1u << 2 * levels) - 1u);
    for (int y = from.y; y < end.y; ++y)
        for (int x = from.x; x < end.x; ++x) sums += texelFetch(blocks, ivec2(x, y), 0).xy;
    activity = vec4(vec2(sums >> 2 * levels) / 65535.0, 0.0, 1.0);
}
