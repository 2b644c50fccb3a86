#version 330 core
// The generations in which any of 4 by 4 columns is solid, so that rays can skip the others.

uniform usampler2D columns;
uniform ivec2 blocks;
out uvec2 merged;

void main() {
    ivec2 first = 4 * ivec2(gl_FragCoord.xy);
    merged = uvec2(0u);
    for (int y = 0; y < 4; ++y)
        for (int x = 0; x < 4; ++x) merged |= texelFetch(columns, min(first + ivec2(x, y), blocks - 1), 0).xy;
}
