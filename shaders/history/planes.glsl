// How a history lies in textures: see src/life/engines/gpu/texture_history.hpp. A texel is 128 cells
// of a row. The prelude defines DEPTH, AGE_BITS, and AGE, TRAILS, HEAT or PERIOD.

uniform usampler2DArray generations;  // A ring of DEPTH layers.
uniform int newest;
uniform int known;
uniform usampler2DArray spans;  // Under AGE, a layer for each bit of the counter.

uvec4 aliveAgo(ivec2 texel, int ago) {
    int layer = newest - ago;
    uvec4 alive = texelFetch(generations, ivec3(texel, layer < 0 ? layer + DEPTH : layer), 0);
    return ago < known ? alive : uvec4(0u);
}

uvec4 counterBit(ivec2 texel, int bit) {
    return texelFetch(spans, ivec3(texel, bit), 0);
}
