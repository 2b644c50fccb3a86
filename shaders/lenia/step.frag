#version 330 core
// A pixel is four cells.

uniform sampler2DArray padded;
uniform sampler2D terms;

#define PADDED(place) texelFetch(padded, place, 0)
#define TERMS(place) texelFetch(terms, place, 0)

#include "lenia/step.glsl"

out vec4 four;

void main() {
    stepTexels(ivec2(gl_FragCoord.xy));
    four = next[0];
}
