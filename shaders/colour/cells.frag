#version 330 core
// A cell's colour from its past, in which bit n says whether it was alive n generations ago.
#include "colour/palette.glsl"

uniform ivec2 sourceSize;
uniform int depth;
uniform int known;  // How many of the `depth` generations have been seen.
uniform bool ofBlocks;  // Whether a whole block counts as a cell. Then draw/far.frag takes the tints.

uint pastAt(ivec2 cell) {
    bool inside = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, sourceSize));
    return inside ? texelFetch(source, clamp(cell, ivec2(0), sourceSize - 1), 0).r : 0u;
}

uint firstBits(int count) {
    return count >= 32 ? ~0u : (1u << uint(count)) - 1u;
}

// The place of the lowest bit that is set.
float lowestBit(uint bits) {
    return float((floatBitsToUint(float(bits & (~bits + 1u))) >> 23) - 127u);
}

// Each of these returns the light, and the size of the shape.
#if defined(BY_age)
vec4 colourOf(ivec2 cell, uint past) {
    if ((past & 1u) == 0u) return vec4(deadColour, 0.0);
    float age = lowestBit(~past | 1u << uint(depth));
    if (age == float(depth)) age *= max(float(past >> uint(depth)) + 0.5, 1.0);
    return vec4(ramp(log2(age) / 3.0), 1.0);
}
#elif defined(BY_trails)
vec4 colourOf(ivec2 cell, uint past) {
    if ((past & 1u) != 0u) return vec4(swatches[0], 1.0);
    float since = lowestBit(past);
    // The eye sees a fade as even when the light falls off as a square.
    vec2 left = 1.0 - clamp((since - vec2(1.0, 12.0)) / vec2(11.0, 20.0), 0.0, 1.0);
    return vec4(ramp(3.0 - dot(left, left)), 0.85 - 0.02 * since);
}
#elif defined(BY_heat)
vec4 colourOf(ivec2 cell, uint past) {
    uint changes = (past ^ past >> 1) & firstBits(known - 1);
    changes -= changes >> 1 & 0x5555u;
    changes = (changes & 0x3333u) + (changes >> 2 & 0x3333u);
    changes = (changes + (changes >> 4)) & 0x0f0fu;
    float count = float((changes + (changes >> 8)) & 0xffu);
    vec3 light = ramp(min(count, 2.0) / 2.0 + clamp(count - 2.0, 0.0, 5.0) / 5.0 + max(count - 7.0, 0.0) / 8.0);
    return (past & 1u) != 0u ? vec4(light, 1.0) : vec4(mix(deadColour, light, 0.4), 0.6);
}
#elif defined(BY_period)
vec4 colourOf(ivec2 cell, uint past) {
    // The period is that of the cell with its neighbours, so a blinker's middle matches its tips.
    uvec4 sides = uvec4(pastAt(cell + ivec2(1, 0)), pastAt(cell - ivec2(1, 0)), pastAt(cell + ivec2(0, 1)), pastAt(cell - ivec2(0, 1)));
    uvec4 corners = uvec4(pastAt(cell + 1), pastAt(cell - 1), pastAt(cell + ivec2(1, -1)), pastAt(cell - ivec2(1, -1)));
    bool alive = (past & 1u) != 0u;
    for (int period = 1; 2 * period <= known; ++period) {
        uint shift = uint(period);
        uvec4 around = (sides ^ sides >> shift) | (corners ^ corners >> shift);
        uint differ = (past ^ past >> shift) | around.x | around.y | around.z | around.w;
        if ((differ & firstBits(known - period)) != 0u) continue;
        vec3 light = swatches[period <= 3 ? period - 1 : period <= 7 ? 3 : 4];
        // The cells that an oscillator uses in its other phases show faintly.
        return alive ? vec4(light, 1.0) : vec4(mix(deadColour, light, 0.14), 0.6);
    }
    return alive ? vec4(swatches[5], 1.0) : vec4(deadColour, 0.0);
}
#endif

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    uint past = pastAt(cell);
    vec4 colour = past == 0u ? vec4(deadColour, 0.0) : colourOf(cell, past);
    tint = vec4(toScreen(colour.rgb).rgb, colour.a);
    if (ofBlocks) tint.a = float(past & 1u);
}
