#version 330 core
// Two courses of stone round a world whose edges do not join.
#include "ecosystem/place.glsl"

uniform vec2 worldSize;
uniform float thickness;

out vec4 pixel;

void main() {
    vec2 place = placeOf(gl_FragCoord.xy);
    vec2 beyond = max(-place, place - worldSize);
    float course = 0.5 * thickness;
    float across = max(beyond.x, beyond.y) / course;
    float along = (beyond.x > beyond.y ? place.y : place.x) / (2.5 * course) + 0.5 * floor(across);
    vec2 fromJoint = (0.5 - abs(fract(vec2(along, across)) - 0.5)) * vec2(2.5, 1.0);
    float toMortar = (min(fromJoint.x, fromJoint.y) - 0.06) * course * pixelsPerSquare;
    float shade = fract(0.618 * floor(along) * (3.0 + floor(across)));
    vec3 stone = vec3(0.56, 0.5, 0.44) * (0.8 + 0.3 * shade);
    pixel = vec4(mix(stone, groundColour, 0.15 + 0.6 * coverage(toMortar)), 1.0);
}
