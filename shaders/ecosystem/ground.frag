#version 330 core
// Oases, signals and food. With DENSITY the view is too far out for shapes, and the cells are drawn too.
#include "ecosystem/place.glsl"

// A texel is a block of squares: its food, its signal, its food a turn ago, and how deep it lies in
// an oasis.
uniform sampler2D ground;
// The premultiplied colour of a block's cells.
uniform sampler2D density;
uniform ivec2 firstBlock;
uniform ivec2 blocks;
uniform float squaresPerBlock;
uniform vec3 gridColour, foodColour, signalColour, oasisColour;
// The share of the last turn that is still to be shown.
uniform float lag;

out vec4 pixel;

// A texture may be larger than the blocks in use, so the filter has to stop at their edge.
vec4 smoothly(sampler2D field, vec2 block) {
    return texture(field, clamp(block, vec2(0.5), vec2(blocks) - 0.5) / vec2(textureSize(field, 0)));
}

void main() {
    vec2 block = placeOf(gl_FragCoord.xy) / squaresPerBlock - vec2(firstBlock);
    vec2 fromMiddle = (fract(block) - 0.5) * pixelsPerSquare;
    vec3 colour = groundColour;
#ifdef OASES
    const vec3 kSand = vec3(0.95, 0.6, 0.15);
    float depth = smoothly(ground, block).a;
    float toShore = (0.5 - depth) * 4.0 * squaresPerBlock * pixelsPerSquare;
    colour = mix(mix(colour, kSand, 0.11), mix(colour, oasisColour, 0.34 - 0.14 * depth), coverage(toShore));
    colour = mix(colour, oasisColour, 0.45 * coverage(abs(toShore) - 0.4));
#endif
#ifdef GRID
    float toLine = 0.5 * pixelsPerSquare - max(abs(fromMiddle.x), abs(fromMiddle.y));
    colour = mix(colour, gridColour, coverage(toLine - 0.5) * min(0.45, pixelsPerSquare / 60.0));
#endif
#ifdef SIGNALS
    colour = mix(colour, signalColour, 0.8 * smoothly(ground, block).g);
#endif
#ifdef DENSITY
    colour = mix(colour, foodColour, 0.6 * smoothly(ground, block).r);
    vec4 cells = smoothly(density, block);
    colour = colour * (1.0 - cells.a) + onGround(cells.rgb);
#else
    // Food goes late in the turn, when the cell that eats it has arrived.
    vec4 square = texelFetch(ground, clamp(ivec2(block), ivec2(0), blocks - 1), 0);
    float food = mix(square.r, square.b, min(1.0, 2.5 * lag));
    float there = min(1.0, 30.0 * food);
    float radius = pixelsPerSquare * (0.08 + 0.22 * food) * there;
#ifdef CLOSE
    // Off the middle, so that it does not lie in rows.
    vec2 whole = floor(block) + vec2(firstBlock);
    fromMiddle += (fract(fract(whole * 0.3183) * 17.0 * fract(whole.yx * 0.3679 + 0.3)) - 0.5) * 0.3 * pixelsPerSquare;
#endif
    colour = mix(colour, foodColour, there * (0.45 + 0.4 * food) * coverage(length(fromMiddle) - radius));
#endif
    pixel = vec4(colour, 1.0);
}
