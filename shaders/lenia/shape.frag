#version 330 core
// Turns cells into the shape that body.frag lights, in two passes: along rows with ROWS, and then
// along columns. The shape is the thickness, its slope in x and in y, and a wide blur for the glow.

uniform sampler2D source;
// The texture may be larger than this.
uniform ivec2 used;
uniform int reach;
// 1 for each channel in use. A texture of one channel reads 1 as its alpha.
uniform vec4 channels;

out vec4 result;

#ifdef ROWS
const vec2 kAlong = vec2(1.0, 0.0);
#else
const vec2 kAlong = vec2(0.0, 1.0);
#endif

vec4 sampleAt(float offset) {
    vec2 place = clamp(gl_FragCoord.xy + offset * kAlong, vec2(0.5), vec2(used) - 0.5);
    vec4 texel = textureLod(source, place / vec2(textureSize(source, 0)), 0.0);
#ifdef ROWS
    return vec4(min(length(texel * channels), 1.0));
#else
    return texel;
#endif
}

void main() {
    // Each sample lies between two texels, and so takes in both.
    vec4 middle = sampleAt(0.0);
    vec4 before = sampleAt(-1.3);
    vec4 after = sampleAt(1.3);
    vec4 smoothed = 0.4 * middle + 0.3 * (before + after);
    vec4 slope = (after - before) / 2.6;

    float glow = middle.w;
    float weights = 1.0;
    for (float offset = 1.5; offset < float(reach); offset += 2.0) {
        float share = offset / float(reach);
        float weight = 2.0 * pow(1.0 - share * share, 4.0);
        glow += weight * (sampleAt(-offset).w + sampleAt(offset).w);
        weights += 2.0 * weight;
    }
#ifdef ROWS
    result = vec4(mix(middle.x, smoothed.x, 0.3), slope.x, smoothed.x, glow / weights);
#else
    result = vec4(mix(middle.x, smoothed.x, 0.3), smoothed.y, slope.z, glow / weights);
#endif
}
