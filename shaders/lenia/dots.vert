#version 330 core
// Three vertices make a triangle round one dot of a lattice. Lengths are in pixels from the top left.

uniform vec2 picture;
uniform vec2 first;
uniform vec2 spacing;
uniform int columns;
// How bright the dots are that a lattice twice as coarse lacks.
uniform float oddShare;

out vec2 offset;
flat out float share;

void main() {
    int index = gl_VertexID / 3;
    ivec2 place = ivec2(index % columns, index / columns);
    share = ((place.x | place.y) & 1) == 0 ? 1.0 : oddShare;
    float angle = radians(120.0) * float(gl_VertexID % 3);
    offset = 4.0 * vec2(cos(angle), sin(angle));
    vec2 pixel = first + vec2(place) * spacing + offset;
    gl_Position = vec4((pixel / picture * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
