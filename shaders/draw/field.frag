#version 330 core
// Single cells. The prelude picks the look for the zoom: PIXELS up to a few pixels a cell, then SQUARES
// or HEXAGONS. With TINTED, `shades` holds ready colours. With MANY_STATES, `stateColours` holds a texel
// for each state, and with ICONS they have pictures too.
// With ACTIVITY, the cells lie on a ground from colour/activity.frag, and burn with it.
#include "colour/fire.glsl"
#include "draw/icons.glsl"
#include "draw/light.glsl"
#include "draw/place.glsl"

uniform sampler2D shades;
uniform float pixelsPerBlock;
uniform bool negative;
uniform bool showGrid;
uniform ivec2 gridPhase;

uniform vec3 outsideColour, deadColour, gridColour, aliveColour;
uniform sampler2D stateColours;
uniform sampler2D grounds;
uniform vec4 toGround;

out vec4 pixel;

// The colours of a dead cell and of a live one at this pixel.
vec3 deadHere, aliveHere;

float shadeAt(ivec2 block) {
    return texelFetch(shades, clamp(block, ivec2(0), blocks - 1), 0).r;
}

float stateAt(ivec2 cell) {
    float state = floor(shadeAt(cell) * 255.0 + 0.5);
    return negative ? 1.0 - state : state;
}

vec3 colourOf(float state) {
#ifdef MANY_STATES
    vec3 colour = texelFetch(stateColours, ivec2(int(state), 0), 0).rgb;
#ifdef ACTIVITY
    return state < 0.5 ? deadHere : state < 1.5 ? aliveHere : colour * colour;
#else
    return colour * colour;
#endif
#else
    return state < 0.5 ? deadHere : aliveHere;
#endif
}

// The shades of the four blocks nearest a place, and how far the place is from the first to the last.
vec4 shadesAround(vec2 place, out vec2 way) {
    vec2 corner = floor(place - 0.5);
    way = place - 0.5 - corner;
    ivec2 first = ivec2(corner);
    return vec4(shadeAt(first), shadeAt(first + ivec2(1, 0)), shadeAt(first + ivec2(0, 1)), shadeAt(first + 1));
}

vec4 sharesOf(vec2 way) {
    vec4 across = vec4(1.0 - way.x, way.x, 1.0 - way.y, way.y);
    return across.xyxy * across.zzww;
}

vec4 tintAt(ivec2 block) {
    vec4 tint = texelFetch(shades, clamp(block, ivec2(0), blocks - 1), 0);
    return vec4(tint.rgb * tint.rgb, tint.a);
}

#if TINTED && defined(PIXELS)
vec3 lightAt(vec2 place) {
    vec2 corner = floor(place - 0.5);
    ivec2 first = ivec2(corner);
    vec4 shares = sharesOf(clamp((place - corner - 1.0) * pixelsPerBlock + 0.5, 0.0, 1.0));
    vec4 tint = shares.x * tintAt(first) + shares.y * tintAt(first + ivec2(1, 0)) +
                shares.z * tintAt(first + ivec2(0, 1)) + shares.w * tintAt(first + 1);
    return inField(place) ? tint.rgb : outsideColour;
}
#elif defined(PIXELS)
vec3 lightAt(vec2 place) {
    vec2 way;
    vec4 around = floor(shadesAround(place, way) * 255.0 + 0.5);
    // Each cell gets the share of the pixel that it covers.
    vec4 shares = sharesOf(clamp((way - 0.5) * pixelsPerBlock + 0.5, 0.0, 1.0));
#ifdef MANY_STATES
    vec3 light = shares.x * colourOf(around.x) + shares.y * colourOf(around.y) +
                 shares.z * colourOf(around.z) + shares.w * colourOf(around.w);
#else
    vec3 light = mix(deadHere, aliveHere, dot(negative ? 1.0 - around : around, shares));
#endif
    return inField(place) ? light : outsideColour;
}
#else
#if defined(HEXAGONS)
vec2 flattened(vec2 way) {
    return vec2(way.x - 0.5 * way.y, 0.8660254 * way.y);
}

// The cell under a place, and how far inside its outline the place is, in cells.
float depthInCell(vec2 place, out vec2 cell) {
    cell = floor(place);
    vec2 way = place - cell - 0.5;
    // The slanted square's two sharp corners belong to its neighbours.
    vec2 other = abs(way.x) > abs(way.y) ? vec2(sign(way.x), 0.0) : vec2(0.0, sign(way.y));
    if (length(flattened(way - other)) < length(flattened(way))) cell += other;
    vec2 p = abs(flattened(place - cell - 0.5));
    return 0.5 - max(p.x, dot(p, vec2(0.5, 0.8660254)));
}
#else
float depthInCell(vec2 place, out vec2 cell) {
    cell = floor(place);
    vec2 p = abs(place - cell - 0.5);
    return 0.5 - max(p.x, p.y);
}
#endif

vec3 lightAt(vec2 place) {
    vec2 cell;
    float depth = depthInCell(place, cell) * pixelsPerBlock;
#if TINTED
    vec4 tint = tintAt(ivec2(cell));
#else
    float state = stateAt(ivec2(cell));
    vec4 tint = vec4(colourOf(state), min(state, 1.0));
#endif

    float gridStrength = showGrid ? smoothstep(6.0, 14.0, pixelsPerBlock) : 0.0;
    float gap = max(0.5 * smoothstep(3.0, 8.0, pixelsPerBlock), 0.045 * pixelsPerBlock);
#if TINTED
    gap += (1.0 - tint.a) * 0.3 * pixelsPerBlock * smoothstep(4.0, 10.0, pixelsPerBlock);
#endif
    float inside = depth - gap;
#if defined(SQUARES)
    // Every tenth line is stronger.
    vec2 toTenth = abs(fract((place + vec2(gridPhase)) / 10.0 + 0.5) - 0.5) * 10.0;
    gridStrength *= min(toTenth.x, toTenth.y) * pixelsPerBlock < 1.0 ? 1.8 : 0.7;
    float radius = 0.2 * pixelsPerBlock * smoothstep(5.0, 16.0, pixelsPerBlock);
    vec2 beyond = (abs(place - cell - 0.5) - 0.5) * pixelsPerBlock + gap + radius;
    inside = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
#endif
    vec3 ground = max(deadHere + (gridColour - deadColour) * gridStrength * clamp(1.0 - depth, 0.0, 1.0), 0.0);
    vec3 light = tint.a == 0.0 ? ground : mix(ground, tint.rgb, clamp(inside + 0.5, 0.0, 1.0));
#if defined(ICONS) && defined(SQUARES) && !TINTED
    vec3 icon = iconOver(ground, int(state), place - cell, pixelsPerBlock);
    light = mix(light, icon, smoothstep(7.0, 10.0, pixelsPerBlock));
#endif
    return inField(cell + 0.5) ? light : outsideColour;
}
#endif

void main() {
    vec2 place = placeOfPixel();
    deadHere = deadColour;
    aliveHere = aliveColour;
#ifdef ACTIVITY
    vec4 ground = textureLod(grounds, place * toGround.xy + toGround.zw, 0.0);
    deadHere = ground.rgb * ground.rgb;
    aliveHere = mix(mix(fireColours[0], fireColours[2], smoothstep(0.05, 0.45, ground.a)), fireColours[3], smoothstep(0.4, 0.9, ground.a));
#endif
    pixel = toScreen(lightAt(place));
}
