#version 330 core
// A cell, whose body shows its genes: eyes for vision, whiskers for smell, a tail for speed, girth
// for reserve and spikes for attack. With INSIDES, also a thicker skin for lifespan and an egg for
// each child. Each `to…` is a distance to an edge in half-lengths of the body, negative inside.
#include "ecosystem/place.glsl"
#include "ecosystem/anatomy.glsl"

uniform vec3 foodColour;

// See body.vert.
in vec2 offset;
flat in vec4 colourAndOpacity;
flat in vec4 build;
flat in vec4 organs;
flat in vec4 insides;
flat in int fate;
flat in float progress;

out vec4 pixel;

const vec3 kDark = vec3(0.03, 0.04, 0.08);

float within(float toEdge) {
    return coverage(toEdge * build.x);
}

float toSegment(vec2 at, vec2 from, vec2 to) {
    vec2 way = to - from;
    return length(at - from - way * clamp(dot(at - from, way) / dot(way, way), 0.0, 1.0));
}

// Two lobes, which are one until it is about to divide.
float toSkin(vec2 at) {
    float pinch = build.w;
    vec2 halfSize = vec2(1.0 - 0.62 * pinch + 0.25 * pinch * pinch, build.y * (1.0 - 0.15 * pinch));
    vec2 fromLobe = vec2(abs(at.x) - 0.85 * pinch, abs(at.y) + 1e-4);
    float scaled = length(fromLobe / halfSize);
    return (scaled - 1.0) * scaled / length(fromLobe / (halfSize * halfSize));
}

float toTail(vec2 at) {
    float reach = tailLength(organs.z) + 0.15;
    float along = clamp((-0.85 - at.x) / reach, 0.0, 1.0);
    float sway = 0.36 * along * sin(build.z - 3.0 * reach * along);
    return length(at - vec2(-0.85 - along * reach, sway)) - mix(0.2, 0.03, sqrt(along)) - 0.15 / build.x;
}

float toWhiskers(vec2 side) {
    float reach = whiskerLength(organs.y);
    vec2 root = vec2(0.7, 0.45 * build.y);
    return min(toSegment(side, root, root + (reach + 0.2) * vec2(0.9, 0.42)),
               toSegment(side, root, root + (reach + 0.3) * vec2(0.42, 0.9))) - 0.025;
}

float toSpikes(vec2 side, float toBody) {
    float tooth = abs(fract(atan(side.y, side.x) * 1.59) - 0.5) * 2.0;
    return 0.5 * (toBody - spikeLength(organs.w) * (1.0 - 1.5 * tooth));
}

vec4 withEyes(vec4 below, vec2 side, vec3 colour) {
    float radius = 0.19 + 0.028 * organs.x;
    vec2 way = side - vec2(0.42 + 0.3 * build.w, max(0.55 * build.y, 0.9 * radius));
    bool dead = fate != kLives && fate != kDivides;
    float toCross = max(abs(abs(way.x) - abs(way.y)) * 0.7 - 0.035, length(way) - 0.8 * radius);
    float toPupil = length(way - vec2(0.3 * radius, 0.0)) - 0.52 * radius;
    below = over(below, 0.35 * colour, within(length(way) - radius - 0.04));
    below = over(below, vec3(1.0), within(length(way) - radius));
    return over(below, kDark, within(dead ? toCross : toPupil));
}

// A ring of eggs, which swell as the cell fills.
vec4 withEggs(vec4 below, vec2 at, vec3 colour) {
    float eggs = 2.0 + insides.y;
    float sector = radians(360.0) / eggs;
    vec2 way = at + vec2(0.28 + 0.2 * build.w, 0.0);
    float angle = (fract(atan(way.y, way.x) / sector + 0.5) - 0.5) * sector;
    float ring = 0.15 + 0.022 * eggs;
    float radius = min(0.15, 0.85 * ring * sin(0.5 * sector)) * (0.65 + 0.35 * insides.z);
    float toEgg = length(length(way) * vec2(cos(angle), sin(angle)) - vec2(ring, 0.0)) - radius;
    return over(below, mix(colour, vec3(1.0, 0.85, 0.45), 0.6), 0.75 * within(toEgg));
}

void main() {
    vec3 colour = colourAndOpacity.rgb;
    vec3 pale = mix(colour, inkColour, 0.45);
    // The body flexes with the beat of its tail.
    vec2 at = offset - vec2(0.0, 0.06 * sin(build.z + 2.0 * offset.x));
    vec2 side = vec2(at.x, abs(at.y));
    float toBody = toSkin(at);
    float bite = insides.w;
    float toMouth = bite > 0.0 ? (side.y - (at.x - 0.42) * 0.8 * bite) * 0.8 : 1.0;
    float toFlesh = max(toBody, -toMouth);

    pixel = over(vec4(0.0), groundColour, 0.6 * within(toBody - 1.0 / build.x));  // Parts those that touch.
    if (organs.z > 0.0) pixel = over(pixel, colour, within(toTail(at)));
    if (organs.y > 0.0) pixel = over(pixel, pale, 0.85 * within(toWhiskers(side)));
    if (organs.w > 0.0) pixel = over(pixel, pale, within(max(toSpikes(side, toBody), -toBody - 0.1)));
    pixel = over(pixel, colour, within(toFlesh));
#ifdef INSIDES
    // An empty cell is all but clear inside its skin.
    float skin = 0.06 + 0.03 * insides.x;
    float depth = clamp(-toBody / build.y, 0.0, 1.0);
    pixel = over(pixel, pale, 0.6 * within(toFlesh));
    pixel = over(pixel, mix(groundColour, colour, 0.3 + 0.4 * insides.z + 0.3 * depth),
                 within(max(toBody + skin, 0.05 - toMouth)));
    pixel = withEggs(pixel, at, colour);
#endif
    if (bite > 0.0) pixel = over(pixel, foodColour * 1.2, within(length(at - vec2(0.92, 0.0)) - 0.27 * bite));
    if (organs.x > 0.0) pixel = withEyes(pixel, side, colour);

    if (fate >= kIsKilled) {
        // The body is soon gone. A ring spreads from a division, and drops fly from a kill.
        pixel *= 1.0 - smoothstep(0.12, 0.4, progress);
        float toRing = abs(length(offset) - rippleRadius(progress));
        float drops = (fract(atan(offset.y, offset.x) * 1.432) - 0.5) * 0.7 * rippleRadius(progress);
        float toMark = fate == kDivides ? toRing - 0.03 : length(vec2(toRing, drops)) - 0.2;
        pixel = over(pixel, fate == kDivides ? pale : colour,
                     min(1.0, 8.0 * progress) * (1.0 - progress) * within(toMark));
    }
    pixel *= colourAndOpacity.a;
}
