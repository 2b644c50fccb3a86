// How a picture is to be exposed, from its own range. A program with this needs exposed.vert.
#include "draw/ground.glsl"
#include "draw/light.glsl"

flat in float crowding;      // From 0, where life is rare and every block of it must show, to 1.
flat in float whiteDensity;  // The share of live cells that gets the strongest colour.
flat in float usualFlame, meanFlame, meanEmbers;

uniform vec3 aliveColour;
uniform float legibleLuminance;  // Between those two's, and far enough from the first.

// The colour of a block that holds some life: where that is rare, it stands out whatever its share.
vec3 standingOut(vec3 light, vec3 hue) {
    const vec3 kLuminance = vec3(0.2126, 0.7152, 0.0722);
    float dead = dot(deadColour, kLuminance), away = sign(legibleLuminance - dead);
    float has = away * (dot(light, kLuminance) - dead), wants = away * (legibleLuminance - dead);
    // First it takes on its full hue, and only then goes towards white, or ink.
    float full = max(away * (dot(hue, kLuminance) - dead), has);
    vec3 lifted = mix(light, hue, clamp((wants - has) / max(full - has, 1e-4), 0.0, 1.0));
    float most = away * (dot(aliveColour, kLuminance) - dead);
    lifted = mix(lifted, aliveColour, clamp((wants - full) / max(most - full, 1e-4), 0.0, 1.0));
    return mix(lifted, light, crowding);
}
