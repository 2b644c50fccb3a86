#version 330 core
// A pixel is a block of the padded cells: 1 if it holds matter.

uniform sampler2DArray padded;

out float occupied;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * ivec2(BLOCK / 4, BLOCK);
    int channels = textureSize(padded, 0).z;
    vec4 sum = vec4(0.0);
    // Row by row through every channel, until there is any.
    for (int row = 0; row < BLOCK * channels && sum == vec4(0.0); ++row)
        for (int x = 0; x < BLOCK / 4; ++x)
            sum += texelFetch(padded, ivec3(corner + ivec2(x, row % BLOCK), row / BLOCK), 0);
    occupied = sum == vec4(0.0) ? 0.0 : 1.0;
}
