#version 330 core
// The cells over their ground. With OPENING the outer ones still show, and with SHAPES the inner ones
// are large enough to have a shape. Colours are blended as screen values, which is cheap.
#include "nested/places.glsl"

uniform sampler2D ground;
uniform vec4 groundMap;
uniform vec4 field;  // Its first corner and its last, among the outer cells.
uniform float detail, sharpness, gain;
// A dark metapixel's machinery is denser than a lit one's display, and from afar would outshine it.
uniform float darkGain;
uniform float displayShare;  // Cells lose a display's colour as they grow, since all open up alike.
uniform vec4 shape;          // In pixels: a cell's width, its gap and radius; and how far it shows.
uniform vec3 outsideColour, sparseColour, denseColour, aliveColour, displayColour;
out vec4 pixel;

// How much of a pixel a live cell's rounded square covers.
float shapeAt(vec2 place) {
    vec2 beyond = max((abs(fract(place) - 0.5) - 0.5) * shape.x + (shape.y + shape.z), 0.0);
    return 1.0 - shape.w * clamp(length(beyond) - shape.z + 0.5, 0.0, 1.0);
}

void main() {
    vec4 behind = textureLod(ground, placeBy(groundMap), 0.0);
    // Large cells keep sharp edges. Small blocks blend with the next coarser ones, and have become
    // those by the time that a picture of them takes over.
    vec2 place = placeBy(blockMap);
    vec2 corner = floor(place + 0.5);
    float tone = densityAt(corner + clamp((place - corner) * sharpness, -0.5, 0.5), detail);
    tone *= gain * mix(darkGain, 1.0, min(2.0 * behind.a, 1.0));
#ifdef SHAPES
    tone *= shapeAt(place);
#endif

    float display = displayShare * max(2.0 * behind.a - 1.0, 0.0);
    vec3 steps = clamp(tone * vec3(4.0, 2.2, 2.0) - vec3(0.0, 0.3, 1.0), 0.0, 1.0);
    vec3 ink = mix(mix(sparseColour, denseColour, steps.y), aliveColour, steps.z);
    ink = mix(ink, mix(displayColour, aliveColour, 0.45 * steps.z), display);
    float cover = mix(steps.x, 0.55 * steps.x + 0.45 * steps.y, display);
    vec3 colour = mix(behind.rgb, ink, cover * opened);

    vec2 above = placeBy(outerMap);
#ifdef OPENING
    colour = mix(colour, aliveColour, (1.0 - opened) * litAt(above) * shapeAt(above));
#endif
    vec2 within = min(above - field.xy, field.zw - above);
    pixel = vec4(min(within.x, within.y) >= 0.0 ? colour : outsideColour, 1.0);
}
