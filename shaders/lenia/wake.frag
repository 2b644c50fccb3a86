#version 330 core
// A pixel is a tile: 1 if there is matter within reach of it.

uniform sampler2D occupied;
uniform ivec2 size;
uniform int reach;
uniform bool everywhere;

out float awake;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * TILE;
    // `occupied` starts one tile before the field.
    ivec2 first = (corner + TILE - reach) / BLOCK;
    ivec2 last = (min(corner + TILE, size) - 1 + TILE + reach) / BLOCK;
    float found = everywhere ? 1.0 : 0.0;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            found = max(found, texelFetch(occupied, ivec2(x, y), 0).r);
    awake = found;
}
