#version 330 core
// The selected cell's cone of vision and circle of smell, and a ring round the cell itself.
#include "ecosystem/place.glsl"

uniform vec2 centre;
uniform vec2 ahead;
uniform float sight;
uniform float smell;

out vec4 pixel;

const vec3 kSightColour = vec3(1.0, 0.82, 0.3);
const vec3 kSmellColour = vec3(0.3, 0.79, 0.94);

// The model senses the squares whose middles lie within this many pixels.
float reachOf(float range) {
    return sqrt(range * range + range) * pixelsPerSquare;
}

vec4 outlined(vec4 below, vec3 colour, float toEdge) {
    return over(below, colour, 0.16 * coverage(toEdge) + 0.6 * coverage(abs(toEdge) - 0.6));
}

void main() {
    vec2 way = (placeOf(gl_FragCoord.xy) - centre) * pixelsPerSquare;
    vec2 forward = normalize(ahead);
    float toSide = (abs(dot(way, vec2(-forward.y, forward.x))) - dot(way, forward)) * sqrt(0.5);
    pixel = vec4(0.0);
    if (smell > 0.0) pixel = outlined(pixel, kSmellColour, length(way) - reachOf(smell));
    if (sight > 0.0) pixel = outlined(pixel, kSightColour, max(toSide, length(way) - reachOf(sight)));
    pixel = over(pixel, inkColour, coverage(abs(length(way) - 0.95 * pixelsPerSquare - 5.0) - 0.9));
}
