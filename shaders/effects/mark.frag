#version 330 core
// A ring round a place, and a line from it to its label. Both are edged with the plate's colour,
// so that they show over any cells.
uniform vec2 centre, lineFrom, lineTo;
uniform float radius;
uniform float thickness;
uniform float opacity;
uniform vec3 plateColour, inkColour;
out vec4 result;

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec2 way = lineTo - lineFrom;
    float along = clamp(dot(pixel - lineFrom, way) / max(dot(way, way), 1e-6), 0.0, 1.0);
    float away = min(abs(distance(pixel, centre) - radius), distance(pixel, lineFrom + along * way));
    float ink = clamp(0.5 * thickness + 0.5 - away, 0.0, 1.0);
    float edge = clamp(1.3 * thickness + 0.5 - away, 0.0, 1.0);
    result = vec4(mix(plateColour, inkColour, ink), opacity * mix(0.75 * edge, 1.0, ink));
}
