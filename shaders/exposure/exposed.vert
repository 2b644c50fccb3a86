#version 330 core
// As cover.vert, and works out once what exposure.glsl tells each pixel.

const int kColumns = 64;

uniform sampler2DArray meterSums;  // From meter.frag.
uniform int level;
uniform float gliderFlame;  // How a lone glider burns at this level.

flat out float crowding, whiteDensity, usualFlame, meanFlame, meanEmbers;

// A few samples say little about a sparse picture, so it is exposed for what such pictures hold.
float trusted(float expected, float measured, float share) {
    return expected * pow(max(measured, 1e-6) / expected, share / (share + 0.006));
}

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
    vec4 cells = vec4(0.0), fires = vec4(0.0);
    for (int column = 0; column < kColumns; ++column) {
        cells += texelFetch(meterSums, ivec3(column, 0, 0), 0);
        fires += texelFetch(meterSums, ivec3(column, 0, 1), 0);
    }
    fires /= max(cells.x, 1e-9);
    cells /= max(cells.x, 1e-9);
    // The same cells lie in a greater share of larger blocks.
    float crowd = min(0.02 * exp2(float(level)), 0.14);
    crowding = smoothstep(0.3 * crowd, crowd, cells.y);

    // These are of the blocks that hold any life.
    float mean = cells.z / max(cells.y, 1e-9);
    float spread = sqrt(max(cells.w / max(cells.y, 1e-9) - mean * mean, 0.0));
    float lineOfCells = max(exp2(-float(level)), 3.0 / 255.0);
    whiteDensity = min(trusted(1.5 * lineOfCells, max(mean + 3.5 * spread, 2.2 * mean), cells.y), 1.0);

    // Each block counts as much as it burns, so that this is the flame of fires and not of smoke.
    usualFlame = trusted(gliderFlame, max(fires.z / max(fires.y, 1e-9), gliderFlame), fires.x);
    meanFlame = fires.y;
    meanEmbers = fires.w;
}
