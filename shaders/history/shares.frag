#version 330 core
// From afar, pass 2: for each block, the share of its cells in each kind, a byte each.
#include "cells/bits.glsl"

uniform usampler2DArray words;  // From kinds.frag.
uniform ivec2 firstCell;        // Of the first block, counted from the region's corner.
uniform ivec2 regionSize;
uniform int level;
out uint shares;

uvec4 countEach(uvec4 bits) {
    return uvec4(countBits(bits.x), countBits(bits.y), countBits(bits.z), countBits(bits.w));
}

void main() {
    ivec2 corner = firstCell + ivec2(gl_FragCoord.xy) * (1 << level);
    ivec2 first = max(corner, ivec2(0)), end = min(corner + (1 << level), regionSize);
    uvec4 counts = uvec4(0u);
    for (int word = first.x >> 5; 32 * word < end.x; ++word) {
        uint mask = lowBits(end.x - 32 * word) & ~lowBits(first.x - 32 * word);
        for (int y = first.y; y < end.y; ++y)
            counts += countEach(texelFetch(words, ivec3(word >> 2, y, word & 3), 0) & mask);
    }
    uvec4 shades = (counts * 255u + lowBits(2 * level)) >> uint(2 * level);
    shares = shades.x | shades.y << 8 | shades.z << 16 | shades.w << 24;
}
