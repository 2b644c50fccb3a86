#version 330 core
// Six vertices make the rectangle round one cell, turned the way that it faces.
#include "ecosystem/place.glsl"
#include "ecosystem/anatomy.glsl"

// Two texels for each ecosystem::Sprite.
uniform usampler2D bodies;
uniform vec4 viewport;

// From the cell's middle, in half-lengths of its body; x points ahead.
out vec2 offset;
flat out vec4 colourAndOpacity;
// Pixels in a half-length, the body's half-width, the tail's beat, and the depth of the waist.
flat out vec4 build;
// The levels of vision, smell, speed and attack.
flat out vec4 organs;
// The levels of lifespan and children, how full it is, and how wide its mouth is open.
flat out vec4 insides;
flat out int fate;
flat out float progress;

const vec2 kCorners[6] =
    vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

vec4 bytesOf(uint word) {
    return vec4(uvec4(word, word >> 8u, word >> 16u, word >> 24u) & 255u) / 255.0;
}

void main() {
    int index = gl_VertexID / 6;
    ivec2 texel = ivec2(index % 512 * 2, index / 512);
    vec4 pose = uintBitsToFloat(texelFetch(bodies, texel, 0));
    uvec4 looks = texelFetch(bodies, texel + ivec2(1, 0), 0);
    vec4 condition = bytesOf(looks.z);  // Fullness, pinch, bite, hurt.
    vec4 stage = bytesOf(looks.w);      // Growth, opacity, progress.
    fate = int(looks.w >> 24u);
    progress = stage.z;
    organs = vec4(uvec4(looks.y, looks.y >> 4u, looks.y >> 12u, looks.y >> 24u) & 15u);
    vec3 hidden = vec3(uvec3(looks.y >> 8u, looks.y >> 20u, looks.y >> 16u) & 15u);
    float reserve = hidden.z;
    insides = vec4(hidden.xy, condition.xz);

    vec3 colour = mix(onGround(bytesOf(looks.x).bgr), vec3(1.0, 0.25, 0.2), 0.7 * condition.w);
    float opacity = stage.y;
    float size = 0.68 + 0.32 * stage.x;
    float pinch = condition.y;
    if (fate == kDivides) {
        pinch = min(1.0, 0.45 + 3.3 * progress);
    } else if (fate != kLives) {
        vec3 corpse = fate == kIsKilled ? vec3(1.0, 0.25, 0.2) : mix(groundColour, inkColour, 0.55);
        colour = mix(colour, corpse, min(1.0, 5.0 * progress));
        opacity = 1.0 - progress * progress;
        if (fate == kStarves) size *= 1.0 - 0.45 * progress;
    }
    colourAndOpacity = vec4(colour, opacity);

    // The extra pixels keep the organs visible when squares are small.
    float pixels = (pixelsPerSquare * (0.5 + 0.02 * reserve) + min(2.0, 0.45 * pixelsPerSquare)) * size;
    float girth = (0.6 + 0.065 * reserve) * (0.85 + 0.25 * condition.x);
    build = vec4(pixels, girth, pose.w, pinch);

    // No larger than this cell's organs need: a software driver pays for every pixel.
    float around = max(spikeLength(organs.w), 0.12) + 0.55 * pinch;
    vec2 high = vec2(1.0, girth) + max(around, whiskerLength(organs.y));
    vec2 low = vec2(-1.0 - max(around, tailLength(organs.z)), -high.y);
    if (fate >= kIsKilled) {
        high = max(high, rippleRadius(progress) + 0.2);
        low = min(low, -high);
    }
    offset = mix(low - 1.5 / pixels, high + 1.5 / pixels, kCorners[gl_VertexID % 6]);
    vec2 forward = vec2(cos(pose.z), -sin(pose.z));
    vec2 pixel = pixelOf(pose.xy) + pixels * (offset.x * forward + offset.y * vec2(-forward.y, forward.x));
    gl_Position = vec4((pixel - viewport.xy) / viewport.zw * 2.0 - 1.0, 0.0, 1.0);
}
