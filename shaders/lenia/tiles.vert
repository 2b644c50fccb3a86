#version 330 core
// Six vertices for each tile, of which those asleep cover nothing, and then for each border.

uniform sampler2D awake;
// Left, top, right and bottom, in cells.
uniform vec4 borders[4];
// The cells that the viewport covers: its corner, and its size.
uniform vec4 covered;

void main() {
    int quad = gl_VertexID / 6;
    int vertex = gl_VertexID % 6;
    ivec2 tiles = textureSize(awake, 0);
    vec4 area;
    if (quad < tiles.x * tiles.y) {
        ivec2 tile = ivec2(quad % tiles.x, quad / tiles.x);
        area = vec4(tile, vec2(tile) + texelFetch(awake, tile, 0).r) * float(TILE);
    } else {
        area = borders[quad - tiles.x * tiles.y];
    }
    int corner = vertex < 3 ? vertex : vertex - 2;
    vec2 cell = mix(area.xy, area.zw, vec2(corner & 1, corner >> 1));
    gl_Position = vec4((cell - covered.xy) / covered.zw * 2.0 - 1.0, 0.0, 1.0);
}
