#version 330 core
// A block's tint, as draw/far.frag takes it, from the share of its cells that are alive.
#include "exposure/exposure.glsl"

uniform sampler2D shades;
uniform bool negative;
uniform vec3 sparseColour, denseColour;
out vec4 tint;

void main() {
    float density = texelFetch(shades, ivec2(gl_FragCoord.xy), 0).r;
    if (negative) density = 1.0 - density;
    float tone = min(density / whiteDensity, 1.0);
    vec3 light = tinged(sparseColour, min(0.1 + 1.2 * tone + 3.0 * tone * tone, 1.0));
    light = mix(light, denseColour, smoothstep(0.28, 0.78, tone));
    light = mix(light, aliveColour, smoothstep(0.7, 1.0, tone));
    tint = density > 0.0 ? toScreen(standingOut(light, mix(sparseColour, denseColour, 0.5))) : vec4(toScreen(deadColour).rgb, 0.0);
}
