#version 330 core
// One generation of a history of whole blocks, from their shades.

uniform sampler2D shades;
uniform int blocksAcross;
out uvec4 alive;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(128, 1);
    alive = uvec4(0u);
    for (int bit = 0; bit < 32; ++bit)
        for (int i = 0; i < 4; ++i) {
            int x = first.x + 32 * i + bit;
            if (x < blocksAcross && texelFetch(shades, ivec2(x, first.y), 0).r > 0.0) alive[i] |= 1u << uint(bit);
        }
}
