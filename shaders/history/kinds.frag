#version 330 core
// From afar, pass 1: sorts cells into the four kinds of src/life/history/history.hpp. Output i holds
// word i of the texel, a kind in each component.
#include "history/planes.glsl"

layout(location = 0) out uvec4 words[4];

ivec2 texel;
uvec4 kinds[4];

uvec4 everAlive(int from, int to) {
    uvec4 cells = uvec4(0u);
    for (int ago = from; ago < to; ++ago) cells |= aliveAgo(texel, ago);
    return cells;
}

void sortCells(uvec4 now) {
#if defined(AGE)
    uvec4 four = now;
    for (int ago = 1; ago < 4; ++ago) four &= aliveAgo(texel, ago);
    uvec4 always = four;
    for (int ago = 4; ago < DEPTH; ++ago) always &= aliveAgo(texel, ago);
    uvec4 old = always & (counterBit(texel, 3) | counterBit(texel, 4) | counterBit(texel, 5));
    kinds = uvec4[](now & ~four, four & ~always, always & ~old, old);
#elif defined(TRAILS)
    uvec4 fresh = now | everAlive(1, 4);
    uvec4 fading = fresh | everAlive(4, 12);
    kinds = uvec4[](now, fresh & ~now, fading & ~fresh, everAlive(12, DEPTH) & ~fading);
#elif defined(HEAT)
    uvec4 changes[4] = uvec4[](uvec4(0u), uvec4(0u), uvec4(0u), uvec4(0u));  // A counter, lowest bit first.
    uvec4 later = now;
    for (int ago = 1; ago < known; ++ago) {
        uvec4 earlier = aliveAgo(texel, ago), carry = earlier ^ later;
        for (int bit = 0; bit < 4; ++bit) {
            changes[bit] ^= carry;
            carry &= ~changes[bit];
        }
        later = earlier;
    }
    uvec4 few = changes[0] | changes[1], many = changes[2] | changes[3];
    kinds = uvec4[](now & ~(few | many), few & ~many, changes[2] & ~changes[3], changes[3]);
#elif defined(PERIOD)
    uvec4 none = uvec4(0u), left = now;
    uvec4 differ[3] = uvec4[](none, none, none), later[3] = uvec4[](now, none, none);
    for (int ago = 1; ago < known; ++ago) {
        uvec4 earlier = aliveAgo(texel, ago);
        if (ago < 3) left |= earlier;
        for (int i = 0; i < 3; ++i)
            if (ago > i) differ[i] |= earlier ^ later[i];
        later = uvec4[](earlier, later[0], later[1]);
    }
    for (int i = 0; i < 3; ++i) {
        kinds[i] = 2 * (i + 1) <= known ? left & ~differ[i] : none;
        left &= ~kinds[i];
    }
    kinds[3] = left & now;
#endif
}

void main() {
    texel = ivec2(gl_FragCoord.xy);
    sortCells(aliveAgo(texel, 0));
#define WRITE(i) words[i] = uvec4(kinds[0][i], kinds[1][i], kinds[2][i], kinds[3][i]);
    WRITE(0) WRITE(1) WRITE(2) WRITE(3)
}
