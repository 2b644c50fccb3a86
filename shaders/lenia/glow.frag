#version 330 core
// The glow round a body. It covers many more pixels than the body does, so it is drawn apart.
#include "lenia/place.glsl"

// Premultiplied.
uniform vec4 colour;

out vec4 pixel;

void main() {
    float gain = gainFromAfar();
    float bulk = textureLod(shape, placeOfPixel() / vec2(textureSize(shape, 0)), 0.0).w;
    pixel = colour * min(bulk * gain * gain, 0.5);
}
