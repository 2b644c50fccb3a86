#version 330 core
// Blocks of a pixel or two, in one fetch a pixel. A tint is a colour as the screen shows it, and in
// alpha whether the block holds any life.
#include "draw/place.glsl"

uniform sampler2D tints;
uniform vec2 texel;
uniform vec3 outsideShown, groundShown;  // As the screen shows them.
flat in float crowding;
out vec4 pixel;

void main() {
    vec2 place = placeOfPixel();
    // With plain interpolation, pixels that fall squarely on a block would be grainier than those
    // between blocks, and on a soup that shows as a faint grid.
    vec2 corner = floor(place - 0.5);
    vec2 between = corner + 0.64 + 0.72 * (place - 0.5 - corner);
    vec4 tint = textureLod(tints, clamp(between, vec2(0.5), vec2(blocks) - 0.5) * texel, 0.0);
    // A lone block would be spread thin over four pixels. Where life is rare, it keeps its strength.
    float gain = min(1.0 + 14.0 * tint.a, min(1.0 / max(tint.a, 0.01), 3.5));
    vec3 colour = groundShown + (tint.rgb - groundShown) * mix(gain, 1.0, crowding);
    pixel = vec4(inField(place) ? colour : outsideShown, 1.0);
}
