// Life in Life draws one level's cells, and those of the level above as they dissolve into them.
// Both look alike, so that nothing shows when the first become the second.

uniform sampler2D densities;  // With mipmaps.
uniform sampler2D outer;
// Places are in texels of those two: xy at the framebuffer's origin, and zw for each pixel.
uniform vec4 blockMap, outerMap;
uniform vec2 perBlock, perOuter;  // A texel, as a share of its texture.
uniform float opened;             // From 0 while the outer cells are solid, to 1.

vec2 placeBy(vec4 map) {
    return map.xy + gl_FragCoord.xy * map.zw;
}

// Where the view has outrun the picture, only the outer cells are known.
float densityAt(vec2 place, float detail) {
    vec2 share = place * perBlock;
    vec2 aside = abs(share - 0.5);
    return max(aside.x, aside.y) < 0.5 ? textureLod(densities, share, detail).r : 0.0;
}

float litAt(vec2 above) {
    return texelFetch(outer, clamp(ivec2(above), ivec2(0), textureSize(outer, 0) - 1), 0).r;
}
