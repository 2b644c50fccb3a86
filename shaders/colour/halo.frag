#version 330 core
// The light that flames throw on their surroundings, in squares of 4 by 4 blocks of an ActivityMap:
// near by in red, and far and wide in green. The prelude names the stage.
#include "colour/activity_map.glsl"

uniform sampler2D source;
uniform vec2 texel;
uniform vec2 way;  // Of the blur, in squares.
out vec4 halo;

vec2 haloAt(float squares) {
    vec2 place = clamp(gl_FragCoord.xy + squares * way, vec2(0.5), activityBlocks / 4.0 - 0.5);
    return textureLod(source, place * texel, 0.0).rg;
}

void main() {
#if defined(GATHER)
    vec2 middle = 4.0 * gl_FragCoord.xy;
    halo = vec4(0.25 * (activityOf(middle - 1.0).x + activityOf(middle + 1.0).x +
                        activityOf(middle + vec2(1.0, -1.0)).x + activityOf(middle - vec2(1.0, -1.0)).x));
#else
    vec2 here = haloAt(0.0), near = haloAt(1.2) + haloAt(-1.2), far = haloAt(3.3) + haloAt(-3.3);
    halo = vec4(0.6 * here.r + 0.2 * near.r, 0.22 * here.g + 0.27 * near.g + 0.12 * far.g, 0.0, 1.0);
#endif
}
