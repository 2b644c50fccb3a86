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

// The flame, the embers and the two halos, each as 1 in a usual fire. Where everything burns, only what
// burns more than the rest stands out.
vec4 exposed(vec2 heat, vec2 around) {
    float black = 0.5 + 0.5 * meanFlame / usualFlame;
    vec4 above = vec4(heat, around) - black * vec4(meanFlame, meanEmbers, meanFlame, meanFlame);
    return max(above, 0.0) / max(usualFlame - black * meanFlame, 0.55 * usualFlame);
}

// A glider is a far smaller flame than a fire's, so the first of any heat counts for most.
float kindled(float heat) {
    return heat / (heat + 0.3);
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
    vec4 fire = exposed(heat, haloAt(place));
    float light = 0.3 * kindled(fire.y) * (1.0 - meanFlame / usualFlame) + dot(fire, vec4(0.36, 0.0, 0.12, 0.2));
    tint = vec4(toScreen(fireOver(deadColour, 0.56 * toneOf(light))).rgb, toneOf(2.1 * heat.x / usualFlame));
}
#else
void main() {
    vec2 place = gl_FragCoord.xy;
    float density = texelFetch(shades, ivec2(place), 0).r;
    vec4 fire = exposed(activityAt(place), haloAt(place));
    float cells = min(density / whiteDensity, 1.0);
    // The cells themselves are the sparks of a fire, and a flame with none round it is a glider's.
    float flame = kindled(fire.x) * (0.16 + 0.75 * cells) + 0.22 * fire.x * fire.x;
    float alone = 1.5 - 0.5 * kindled(6.0 * fire.w);
    float tone = toneOf(alone * (flame + 0.22 * kindled(fire.y)) + dot(fire, vec4(0.12, 0.0, 0.2, 0.45)));

    // Ash recedes with the distance, as it loses its shapes, and comes back as the fires go out.
    float strength = 0.55 - 0.3 * smoothstep(0.0, 0.001, meanFlame) + 1.1 * whiteDensity * whiteDensity;
    vec3 ash = tinged(fireColours[0], min(cells * strength, 0.3 + 0.15 * cells));
    vec3 light = fireOver(ash, tone);
    if (density > 0.0) light = standingOut(light, mix(fireColours[0], fireColours[2], smoothstep(0.1, 0.3, tone)));
    tint = vec4(toScreen(light).rgb, density > 0.0 ? 1.0 : 0.0);
}
#endif
