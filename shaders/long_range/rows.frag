#version 330 core
// Larger than Life, pass 2: for each word, how many cells are alive to its left; then the word and
// the one after it.
#include "cells/bits.glsl"

uniform usampler2D alive;
out uvec4 running;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    running = uvec4(0u, texelFetch(alive, at, 0).x, texelFetch(alive, at + ivec2(1, 0), 0).x, 0u);
    for (int x = 0; x < at.x; ++x) running.x += countBits(texelFetch(alive, ivec2(x, at.y), 0).x);
}
