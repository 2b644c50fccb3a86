#version 330 core
// What lies behind the cells, which is soft and so is drawn small: their halo. Alpha is 0 in the
// machinery of a dark metapixel, 0.5 in that of a lit one, and 1 in a display.
#include "draw/light.glsl"
#include "nested/places.glsl"

uniform float haloDetail, haloGain;
uniform float darkGain;     // See levels.frag.
uniform float outerTint;    // What is left of a live outer cell's own light.
uniform float displayShare;
uniform vec3 deadColour, sparseColour, displayColour;
out vec4 pixel;

vec3 groundOf(float halo, vec3 colour) {
    halo = min(halo, 1.0);
    return mix(deadColour, colour, 0.55 * halo * (0.3 + 0.7 * halo));
}

void main() {
    vec2 above = placeBy(outerMap);
    float lit = litAt(above);
    // The part of a metapixel through which its streams of spaceships run.
    vec2 cell = 2048.0 * fract(above);
    vec2 inward = min(cell - vec2(208.0, 128.0), vec2(1922.0, 1842.0) - cell);
    // In a dark one it stays a pixel clear of the guns, or it would light those up.
    float display = smoothstep(-6.0, 6.0, min(inward.x, inward.y) - (1.0 - lit) * 2048.0 * outerMap.z);

    float halo = haloGain * mix(darkGain, 1.0, max(lit, display)) * densityAt(placeBy(blockMap), haloDetail);
    vec3 faint = mix(sparseColour, mix(deadColour, displayColour, 0.3), display * displayShare);
    vec3 inner = groundOf(halo + outerTint * lit * mix(0.5, 1.0, display), faint);
    vec3 solid = groundOf(textureLod(outer, above * perOuter, 0.0).r, sparseColour);
    pixel = vec4(mix(toScreen(solid).rgb, toScreen(inner).rgb, opened), mix(0.5 * lit, 1.0, display));
}
