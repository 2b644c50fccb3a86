#version 330 core

uniform vec3 colour;

in vec2 offset;
flat in float share;

out vec4 pixel;

void main() {
    pixel = vec4(colour, 1.0) * share * clamp(1.7 - length(offset), 0.0, 1.0);
}
