#version 330 core
// A picture whose colours are already multiplied by their opacity.
uniform sampler2D logo;
uniform ivec2 corner;  // Its bottom-left pixel.
uniform ivec2 size;
out vec4 result;

void main() {
    vec2 place = (gl_FragCoord.xy - vec2(corner)) / vec2(size);
    vec4 texel = texture(logo, vec2(place.x, 1.0 - place.y));
    result = vec4(texel.rgb / max(texel.a, 1e-4), texel.a);
}
