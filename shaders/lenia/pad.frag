#version 330 core
// Copies cells into the texture that the step reads. That has a margin of one tile, which holds the
// far side of a torus, or the nothing beyond a wall.

uniform sampler2DArray cells;
uniform int channel;
uniform ivec2 size;
uniform bool wraps;

out vec4 four;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(4, 1) - TILE;
    // % is undefined below 0, and no side is shorter than 8 cells.
    ivec2 start = (first + size * (TILE / 8)) % size;
    four = texelFetch(cells, ivec3(start.x / 4, start.y, channel), 0);
    // Only where the width is no multiple of 4 do the cells come from different texels.
    int strays = start.x % 4 != 0 || start.x + 4 > size.x ? 4 : 0;
    for (int i = 0; i < strays; ++i) {
        int x = (start.x + i) % size.x;
        vec4 texel = texelFetch(cells, ivec3(x / 4, start.y, channel), 0);
        float cell = dot(texel, vec4(equal(ivec4(x % 4), ivec4(0, 1, 2, 3))));
        four = mix(four, vec4(cell), equal(ivec4(i), ivec4(0, 1, 2, 3)));
    }
    if (!wraps) {
        ivec4 x = first.x + ivec4(0, 1, 2, 3);
        four *= vec4(greaterThanEqual(x, ivec4(0))) * vec4(lessThan(x, ivec4(size.x))) *
                float(first.y >= 0 && first.y < size.y);
    }
}
