#version 330 core
// A block's tint, as draw/far.frag takes it, from the shares of its cells in each of four kinds: see
// History::describe in src/life/history/history.hpp.
#include "colour/palette.glsl"
#include "exposure/exposure.glsl"

// How much of a block's colour shows.
float strength(float share) {
    float tone = min(share / whiteDensity, 1.0);
    return share > 0.0 ? min(0.04 + 0.5 * tone + 1.1 * tone * tone, 1.0) : 0.0;
}

void main() {
    uint bytes = texelFetch(source, ivec2(gl_FragCoord.xy), 0).r;
    vec4 shares = vec4(uvec4(bytes) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    float total = dot(shares, vec4(1.0));
    vec4 parts = shares / max(total, 1e-6);
    bool holdsLife = bytes != 0u;
#if defined(BY_age)
    vec3 hue = ramp(dot(parts, vec4(0.7, 1.2, 2.0, 3.0)));
    vec3 light = tinged(hue, strength(total));
#elif defined(BY_trails)
    vec3 hue = swatches[1];
    // The exposure is for live cells and trails together, and the live ones are few of those.
    float live = 3.0 * shares.x / whiteDensity;
    vec3 light = tinged(swatches[2], min(2.0 * total / whiteDensity, 1.0));
    light = mix(light, swatches[1], min(0.6 * live + (2.0 * shares.y + 0.5 * shares.z) / whiteDensity, 1.0));
    light = mix(light, swatches[0], smoothstep(0.6, 1.6, live));
    holdsLife = shares.x > 0.0;
#elif defined(BY_heat)
    vec3 hue = ramp(dot(parts, vec4(0.0, 0.9, 1.8, 2.9)));
    vec3 light = tinged(hue, strength(dot(shares, vec4(1.0, 0.6, 1.0, 1.2))));
#elif defined(BY_period)
    // The commonest kind decides, since a mixture would be the colour of another period.
    parts *= parts;
    parts *= parts;
    parts /= max(dot(parts, vec4(1.0)), 1e-6);
    vec3 hue = parts.x * swatches[0] + parts.y * swatches[1] + parts.z * swatches[2] + parts.w * swatches[5];
    vec3 light = tinged(hue, strength(total));
#endif
    tint = holdsLife ? toScreen(standingOut(light, hue)) : vec4(toScreen(light).rgb, 0.0);
}
