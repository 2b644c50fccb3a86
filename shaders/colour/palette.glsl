// What both colouring passes share. Their prelude defines BY_age, BY_trails, BY_heat or BY_period.
// They write a tint for each block: its colour as the screen shows it, and in alpha the size of the
// cell's shape, from 0 for none to 1.
#include "draw/ground.glsl"
#include "draw/light.glsl"

uniform usampler2D source;
uniform vec3 swatches[6];  // As src/life/render/palette.cpp lists them.

out vec4 tint;

// From the first swatch at 0 to the fourth at 3.
vec3 ramp(float place) {
    vec3 light = mix(swatches[0], swatches[1], clamp(place, 0.0, 1.0));
    light = mix(light, swatches[2], clamp(place - 1.0, 0.0, 1.0));
    return mix(light, swatches[3], clamp(place - 2.0, 0.0, 1.0));
}
