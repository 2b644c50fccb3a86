#version 330 core
// Colours by activity. From afar it writes a tint for each block, as draw/far.frag takes them. With
// GROUND it writes what draw/field.frag lays under single cells, and in alpha the tone of those cells.
#include "colour/activity_map.glsl"
#include "colour/fire.glsl"
#include "exposure/exposure.glsl"

uniform sampler2D shades;
uniform sampler2D halo;  // From halo.frag.
uniform vec2 haloTexel;
uniform float cellsPerTexel;  // Of the ground.
uniform vec2 firstCell;
out vec4 tint;

vec2 haloAt(vec2 place) {
    vec2 squares = clamp(inActivity(place), vec2(2.0), activityBlocks - 2.0) / 4.0;
    return textureLod(halo, squares * haloTexel, 0.0).rg;
}

// Where everything burns, only what burns more than the rest stands out.
float aboveMean(float heat, float mean) {
    return max(heat - 0.55 * mean, 0.0) / (usualFlame - 0.55 * meanFlame);
}

float glowOf(vec2 heat, vec2 around) {
    return 0.17 * aboveMean(heat.y, meanEmbers) + 0.25 * aboveMean(around.r, meanFlame) + 0.25 * aboveMean(around.g, meanFlame);
}

#ifdef GROUND
// A cubic B-spline in four fetches, after Sigg and Hadwiger, so that the map's squares do not show.
vec2 smoothActivityAt(vec2 place) {
    vec2 blocks = inActivity(place) - 0.5, f = fract(blocks), g = 1.0 - f;
    vec2 first = g * g * g / 6.0, last = f * f * f / 6.0;
    vec2 low = first + 2.0 / 3.0 - f * f * (1.0 - 0.5 * f), high = 1.0 - low;
    vec2 from = floor(blocks) + 0.5 - first / low, to = floor(blocks) + 1.5 + last / high;
    return mix(mix(activityOf(from), activityOf(vec2(to.x, from.y)), high.x),
               mix(activityOf(vec2(from.x, to.y)), activityOf(to), high.x), high.y);
}

void main() {
    vec2 place = firstCell + gl_FragCoord.xy * cellsPerTexel;
    vec2 heat = smoothActivityAt(place);
    float light = 0.3 * aboveMean(heat.x, meanFlame) + 0.75 * glowOf(heat, haloAt(place));
    tint = vec4(toScreen(fireOver(deadColour, 0.62 * toneOf(light))).rgb, toneOf(3.2 * heat.x / usualFlame));
}
#else
void main() {
    vec2 place = gl_FragCoord.xy;
    float density = texelFetch(shades, ivec2(place), 0).r;
    vec2 heat = activityAt(place);
    float flame = aboveMean(heat.x, meanFlame);
    float tone = toneOf(0.45 * flame + 0.3 * flame * flame + glowOf(heat, haloAt(place)));

    float ash = min(density / whiteDensity, 1.0);
    vec3 light = fireOver(mix(deadColour, fireColours[0], 0.5 * ash), tone);
    if (density > 0.0) light = standingOut(light, fireOver(fireColours[0], max(2.0 * tone - 0.3, 0.0)));
    tint = vec4(toScreen(light).rgb, density > 0.0 ? 1.0 : 0.0);
}
#endif
