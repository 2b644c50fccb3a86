#version 330 core
// A random fill of the whole field. It must match src/life/cells/soup.cpp bit for bit.
#include "cells/storage.glsl"
#include "cells/target.glsl"

const int kDensityBits = 24;

uniform uint rowSeed;
uniform uint columnSeed;
uniform uint threshold;
uniform int firstRound;
out uvec4 soup;

uvec4 mix32(uvec4 x) {
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

void main() {
    ivec2 place = targetPlace();
    uvec4 rowKey = mix32(uvec4(uint(place.y) ^ rowSeed));
    uvec4 columnKeys = mix32((uint(place.x * WORDS) + uvec4(0u, 1u, 2u, 3u)) ^ columnSeed);
    soup = uvec4(threshold >> kDensityBits != 0u ? ~0u : 0u);
    for (int bit = firstRound; bit < kDensityBits; ++bit) {
        uvec4 random = mix32(mix32(rowKey + uint(bit) * 0x9e3779b9u) ^ columnKeys);
        soup = ((threshold >> bit) & 1u) != 0u ? soup | random : soup & random;
    }
}
