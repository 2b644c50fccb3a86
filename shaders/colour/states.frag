#version 330 core
// A block's tint from its StateBlock: see src/life/state_blocks.hpp. With UNDER, only its resting
// cells are drawn, dimly, under the tint that a colouring has given the live ones.

uniform sampler2D blocks;
uniform sampler2D colouring;
uniform sampler2D stateColours;
uniform vec3 deadColour;
uniform int level;

out vec4 tint;

// These blends are of colours as the screen shows them, so that a small share is as faint on a light
// theme as on a dark one.
vec3 colourOf(float state) {
    return texelFetch(stateColours, ivec2(state * 255.0 + 0.5, 0), 0).rgb;
}

void main() {
    vec4 block = texelFetch(blocks, ivec2(gl_FragCoord.xy), 0);
    vec3 dead = sqrt(deadColour);
    float resting = sqrt(block.g);
    // From afar, alpha has draw/far.frag strengthen a lone block, which would bleach a wire round it.
    float lone = block.g == 0.0 ? 1.0 : 0.0;
#ifdef UNDER
    vec4 over = texelFetch(colouring, ivec2(gl_FragCoord.xy), 0);
    float showing = 1.0 - min(3.0 * distance(over.rgb, dead), 1.0);
    tint = vec4(over.rgb + (colourOf(block.r) - dead) * 0.35 * resting * showing, level == 0 ? max(over.a, block.g) : over.a * lone);
#else
    // A line of cells fills a share of 2^-level, and a lone one the square of that. Both must show.
    float live = block.a > 0.0 ? min(0.3 + sqrt(block.a) * (1.1 + 0.15 * float(min(level, 4))), 1.0) : 0.0;
    vec3 ground = mix(dead, colourOf(block.r), block.g > 0.0 ? 0.25 + 0.6 * resting : 0.0);
    tint = vec4(mix(ground, colourOf(block.b), live), sign(live) * lone);
#endif
}
