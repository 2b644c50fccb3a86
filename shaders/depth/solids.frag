#version 330 core
// The past as lit solids. Each ray walks from column to column, and tests all the generations that
// it passes in one at once, since they are the bits of one number.
#include "cells/bits.glsl"
#include "depth/rays.glsl"
#include "draw/light.glsl"

uniform usampler2D columns;
uniform usampler2D coarse, coarser;  // From coarse.frag, once and twice.
uniform int known;
uniform float pixelsPerCell;
uniform float blocksPerGeneration;
uniform vec2 towardsLamp;
uniform bool onLight;
uniform vec3 deadColour, outsideColour, aliveColour;
uniform vec3 restColours[2];    // Of what repeats every other generation, from the present down.
uniform vec3 changeColours[3];  // Of all the rest.
out vec4 pixel;

// The generations from that of depth `z` on.
uvec2 fromDepth(float z) {
    int first = int(z);
    return uvec2(first < 32 ? ~0u << uint(first & 31) : 0u, ~0u << uint(max(first - 32, 0)));
}

// Those up to that of depth `z`.
uvec2 upToDepth(float z) {
    int last = int(z);
    return uvec2(~0u >> uint(max(31 - last, 0)), last < 32 ? 0u : ~0u >> uint((63 - last) & 31));
}

bool anySet(uvec2 bits) {
    return (bits.x | bits.y) != 0u;
}

int lowestBit(uvec2 bits) {
    uint word = bits.x != 0u ? bits.x : bits.y;
    return (floatBitsToInt(float(word & (0u - word))) >> 23) - (bits.x != 0u ? 127 : 95);
}

// 32 generations from `first`, which may be as low as -31.
uint generationsFrom(uvec2 column, int first) {
    return first < 0 ? column.x << uint(-first & 31)
                     : bitsAcross(first < 32 ? column.x : column.y, first < 32 ? column.y : 0u, first & 31);
}

uvec2 columnAt(ivec2 block) {
    return texelFetch(columns, clamp(block, ivec2(0), blocks - 1), 0).xy;
}

// How much of the sky the solids just above a generation take away, from 0 to 1.
float overhang(uvec2 column, int ago) {
    uint above = generationsFrom(column, ago - 12) & 0xfffu;
    return 0.5 * min(float(countBits(above)) / 4.0, 1.0) + 0.5 * float(above) / 4095.0;
}

bool largeBlocks() {
    return pixelsPerBlock > 3.0 * pixelsPerCell;
}

vec3 colourOf(uvec2 column, int ago, float depth) {
    int first = clamp(ago - 4, 0, max(known - 10, 0));
    uint near = generationsFrom(column, first);
    bool changes = ((near ^ near >> 2) & lowBits(min(known - 2, 8))) != 0u;
    // A large block that keeps changing is as solid as a still life, and has its last bit set.
    changes = changes || (largeBlocks() && column.y >> 31 != 0u);
    // From afar the ash recedes, or its many columns would hide what happens among them.
    float close = smoothstep(1.5, 14.0, pixelsPerCell);
    vec3 atRest = mix(restColours[0], restColours[1], max(smoothstep(0.0, 0.4, depth), 0.9 - 0.9 * close));
    atRest = mix(deadColour, atRest, mix(onLight ? 0.75 : 0.3, 1.0, close));
    vec3 changing = mix(mix(changeColours[0], changeColours[1], smoothstep(0.0, 0.22, depth)), changeColours[2],
                        smoothstep(0.18, 0.7, depth));
    return mix(changes ? changing : atRest, aliveColour, ago == 0 ? (changes ? 0.3 : 0.1) + 0.5 * close : 0.0);
}

// `facing` is the side's outward direction, or 0 for the top.
vec3 lightOn(ivec2 block, uvec2 column, int ago, vec3 place, vec2 facing, float t) {
    bool top = facing == vec2(0.0);
    ivec2 outer = block + ivec2(facing);
    float open = 1.0 - 0.55 * overhang(columnAt(outer), ago);
    float sunlit = 1.0 - 0.6 * overhang(columnAt(outer + ivec2(round(1.3 * towardsLamp))), ago + 1);
    float lamp = top ? 0.85 : 0.75 * max(dot(facing, towardsLamp), 0.0);

    // Bevels, which fade out before they are too fine to draw.
    vec2 inward = 0.5 - abs(place.xy - vec2(block) - 0.5) + abs(facing);
    float pixels = pixelsPerBlock / t;
    float rim = 1.0 - smoothstep(0.03, 0.07 + 1.0 / pixels, min(inward.x, inward.y));
    bool covered = (generationsFrom(column, ago - 1) & 1u) != 0u;
    float lip = top || covered ? 0.0 : 1.0 - smoothstep(0.03, 0.07 + 1.0 / pixels, (place.z - float(ago)) * blocksPerGeneration);
    float detail = smoothstep(4.0, 12.0, pixels);

    float light = (0.24 * open + lamp * sunlit * mix(open, 1.0, 0.4)) * (1.0 + detail * (0.5 * lip - 0.45 * rim));
    vec3 colour = colourOf(column, ago, place.z / 64.0);
    return onLight ? mix(colour * (0.35 + 0.75 * light), deadColour, 0.18 * light) : colour * light;
}

void main() {
    vec3 ray = rayOfPixel();
    ray.z = max(ray.z, 1e-3);
    ray.xy = mix(ray.xy, vec2(1e-3), lessThan(abs(ray.xy), vec2(1e-3)));
    vec3 pace = 1.0 / ray;
    vec2 ahead = step(0.0, ray.xy);
    // A place on a border counts for the column that the ray is entering.
    vec2 nudged = eye.xy + (ahead - 0.5) * 4e-3;

    vec2 entries = ((1.0 - ahead) * vec2(blocks) - eye.xy) * pace.xy;
    vec2 exits = (ahead * vec2(blocks) - nudged) * pace.xy;
    float surface = -eye.z * pace.z;
    float t = max(surface, max(entries.x, entries.y));
    float bottom = float(largeBlocks() ? min(known, 63) : known);
    float end = min(min((bottom - 0.01 - eye.z) * pace.z, sight), min(exits.x, exits.y)) - 1e-5;

    // Over a sparse pattern most rays end here.
    for (int steps = 0; steps < 256 && t < end; ++steps) {
        vec2 group = floor((nudged + t * ray.xy) / 16.0);
        vec2 groupExits = (16.0 * (group + ahead) - eye.xy) * pace.xy;
        float groupExit = min(min(groupExits.x, groupExits.y), end);
        uvec2 passed = fromDepth(max(eye.z + t * ray.z, 0.0)) & upToDepth(eye.z + groupExit * ray.z);
        if (anySet(texelFetch(coarser, ivec2(group), 0).xy & passed)) break;
        t = groupExit;
    }

    uvec2 found = uvec2(0u);
    vec2 block = vec2(0.0);
    for (int steps = 0; steps < 1024 && t < end; ++steps) {
        block = floor(nudged + t * ray.xy);
        vec2 group = floor(0.25 * block);
        vec2 blockExits = (block + ahead - eye.xy) * pace.xy;
        vec2 groupExits = (4.0 * (group + ahead) - eye.xy) * pace.xy;
        float blockExit = min(min(blockExits.x, blockExits.y), end);
        float groupExit = min(min(groupExits.x, groupExits.y), end);
        uvec2 below = fromDepth(max(eye.z + t * ray.z, 0.0));
        found = texelFetch(columns, ivec2(block), 0).xy & below & upToDepth(eye.z + blockExit * ray.z);
        if (anySet(found)) break;
        bool crowded = anySet(texelFetch(coarse, ivec2(group), 0).xy & below & upToDepth(eye.z + groupExit * ray.z));
        t = crowded ? blockExit : groupExit;
    }

    // The ground darkens into the distance.
    vec3 light = mix(outsideColour, deadColour, clearness(surface));
    if (anySet(found)) {
        int ago = lowestBit(found);
        vec2 sides = (block + 1.0 - ahead - eye.xy) * pace.xy;
        float lid = (float(ago) - eye.z) * pace.z;
        t = max(lid, max(sides.x, sides.y));
        vec2 facing = t == lid ? vec2(0.0) : (1.0 - 2.0 * ahead) * (sides.x > sides.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
        vec3 place = eye + t * ray;
        float fresh = clamp(1.0 - place.z / 64.0, 0.0, 1.0);
        float seen = fresh * clearness(t);
        // The eye judges a fade by screen values, which on a dark ground are the root of the light.
        light = mix(light, lightOn(ivec2(block), columnAt(ivec2(block)), ago, place, facing, t),
                    onLight ? seen * (2.0 - seen) : seen * sqrt(seen));
    }
    pixel = toScreen(light);
}
