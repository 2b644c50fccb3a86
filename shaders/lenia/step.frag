#version 330 core
// A pixel is four cells.

#include "lenia/step.glsl"

out vec4 four;

void main() {
    stepTexels(ivec2(gl_FragCoord.xy));
    four = next[0];
}
