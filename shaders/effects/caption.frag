#version 330 core
// Letters on a rounded plate.
uniform sampler2D letters;
uniform ivec2 corner;  // Their bottom-left pixel.
uniform float padding;
uniform float opacity;
uniform float plateOpacity;
uniform vec3 plateColour, inkColour;
out vec4 result;

void main() {
    ivec2 size = textureSize(letters, 0);
    ivec2 texel = ivec2(gl_FragCoord.xy) - corner;
    ivec2 nearest = clamp(texel, ivec2(0), size - 1);
    float ink = texel == nearest ? texelFetch(letters, ivec2(nearest.x, size.y - 1 - nearest.y), 0).r : 0.0;
    vec2 beyond = abs(vec2(texel - nearest)) - vec2(0.4, 0.1) * padding;
    float plate = clamp(0.55 * padding - length(max(beyond, 0.0)), 0.0, 1.0);
    result = vec4(mix(plateColour, inkColour, ink), opacity * mix(plateOpacity * plate, 1.0, ink));
}
