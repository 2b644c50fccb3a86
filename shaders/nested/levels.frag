#version 330 core
// Life in Life: one level's cells, and those of the level above as they dissolve into them. Both are
// drawn alike, so that nothing shows when the first become the second.
#include "draw/light.glsl"

uniform sampler2D densities;  // With mipmaps.
uniform sampler2D outer;
// Places are in texels of those two.
uniform vec2 blockAtOrigin, outerAtOrigin;
uniform float pixelsPerBlock, pixelsPerOuter;
uniform vec2 fieldStart, fieldEnd;
uniform float screenScale;
uniform float exposure;
uniform float opened;     // From 0 while the outer cells are solid, to 1.
uniform float forgotten;  // From 0 while they still colour what they are made of, to 1.
uniform vec3 outsideColour, deadColour, sparseColour, denseColour, aliveColour;
uniform vec3 displayColour;
out vec4 pixel;

// How much of a pixel a live cell's rounded square covers.
float shapeAt(vec2 place, float pixels) {
    float radius = 0.2 * pixels;
    vec2 beyond = (abs(fract(place) - 0.5) - 0.5) * pixels + max(0.5, 0.045 * pixels) + radius;
    float inside = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    return mix(1.0, clamp(inside + 0.5, 0.0, 1.0), smoothstep(3.0, 7.0, pixels));
}

vec3 lightOf(float tone, float halo, float display) {
    vec3 faint = mix(sparseColour, mix(deadColour, displayColour, 0.3), display);
    halo = min(halo, 1.0);
    vec3 light = mix(deadColour, faint, 0.55 * halo * (0.3 + 0.7 * halo));
    light = mix(light, faint, smoothstep(0.0, 0.3, tone));
    light = mix(light, mix(denseColour, displayColour, display), smoothstep(0.12, 0.6, tone));
    return mix(light, mix(aliveColour, displayColour, 0.55 * display), smoothstep(0.5, 1.1, tone));
}

// The display, where the streams of spaceships run, has a colour apart from the machinery. Cells
// lose it as they grow, since they all open up alike.
float displayAt(vec2 above) {
    vec2 cell = 2048.0 * fract(above);
    vec2 inward = min(cell - vec2(203.0, 128.0), vec2(1922.0, 1842.0) - cell);
    return smoothstep(-6.0, 6.0, min(inward.x, inward.y)) * smoothstep(0.0, 1.0, opened) *
           (1.0 - smoothstep(12.0, 48.0, pixelsPerBlock / screenScale));
}

void main() {
    vec2 way = gl_FragCoord.xy * vec2(1.0, -1.0);
    vec2 above = outerAtOrigin + way / pixelsPerOuter;
    vec2 outerSize = vec2(textureSize(outer, 0));
    float lit = texelFetch(outer, ivec2(clamp(above, vec2(0.0), outerSize - 1.0)), 0).r;

    vec2 place = blockAtOrigin + way / pixelsPerBlock;
    vec2 size = vec2(textureSize(densities, 0));
    // Large cells keep sharp edges. Small blocks blend with the next coarser ones, and have become
    // those by the time that a picture of them takes over.
    vec2 corner = floor(place + 0.5);
    vec2 sharp = corner + clamp((place - corner) * max(pixelsPerBlock / 1.4142, 1.0), -0.5, 0.5);
    float detail = 0.5 - log2(pixelsPerBlock);
    float tone = textureLod(densities, sharp / size, max(detail, 0.0)).r * shapeAt(place, pixelsPerBlock);
    float halo = textureLod(densities, place / size, max(detail + 2.8 + log2(screenScale), 0.0)).r;
    // A dark metapixel's machinery is denser than a lit one's display, and would outshine it.
    float gain = exposure * mix(mix(0.16, 1.0, lit), 1.0, forgotten);
    float tint = 0.3 * lit * (1.0 - forgotten) * shapeAt(above, pixelsPerOuter);
    float display = displayAt(above);
    halo *= mix(1.0, 1.8, forgotten * (1.0 - smoothstep(4.0, 24.0, pixelsPerBlock)));
    vec3 light = lightOf(gain * tone, gain * halo + tint, display);

    bool known = all(greaterThanEqual(place, vec2(0.0))) && all(lessThan(place, size));
    // Where the view has outrun the picture, only the outer cells are known.
    if (!known) light = lightOf(0.0, tint, display);
    if (opened < 1.0) {
        vec3 solid = lightOf(lit * shapeAt(above, pixelsPerOuter), textureLod(outer, above / outerSize, 0.0).r, 0.0);
        light = mix(sqrt(solid), sqrt(light), opened);
        light *= light;
    }
    bool inField = all(greaterThanEqual(above, fieldStart)) && all(lessThan(above, fieldEnd));
    pixel = toScreen(inField ? light : outsideColour);
}
