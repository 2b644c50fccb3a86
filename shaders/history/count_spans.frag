#version 330 core
// Adds to the counter of each cell that was alive in the last few generations, and clears the others.
#include "history/planes.glsl"

uniform int looks;
uniform int added;
layout(location = 0) out uvec4 counter[AGE_BITS];

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    uvec4 steady = uvec4(~0u);
    for (int ago = 0; ago < looks; ++ago) steady &= aliveAgo(texel, ago);
    uvec4 sum[AGE_BITS];
    uvec4 carry = uvec4(0u);
    for (int bit = 0; bit < AGE_BITS; ++bit) {
        uvec4 old = counterBit(texel, bit), more = uvec4(0u - uint((added >> bit) & 1));
        sum[bit] = old ^ more ^ carry;
        carry = (old & more) | (carry & (old ^ more));
    }
    // GLSL 3.30 lets only constants index an output. A counter that overflows stays full.
#define WRITE(bit) counter[bit] = (sum[bit] | carry) & steady;
    WRITE(0) WRITE(1) WRITE(2) WRITE(3) WRITE(4) WRITE(5)
}
