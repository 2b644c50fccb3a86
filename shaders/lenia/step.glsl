// One step of WIDE texels side by side, of four cells each, in one channel.
//
// The prelude writes out what must be unrolled. EACH(code) repeats code for k from 0 to WIDE - 1,
// and ADD_ROW adds CELLS(t), the texels round those, times WEIGHTS(t) to `sums`.
//
// The main file defines PADDED and TERMS, which read a texel of those textures. The second has
// TERM_ROWS rows for each term. The first row holds mu, sigma and share in one texel, and the source
// and the reach in the next. The others hold the stencil's quarter, with its first row halved.

#include "lenia/growth.glsl"

// The terms from the first up to the second are aimed at this channel.
uniform ivec2 termRange;
uniform int channel;

vec4 next[WIDE];

// The rows j above and below have the same weights, so they are added first.
#define CELLS(t) (PADDED(ivec3(at.x + (t), at.y - j, source)) + PADDED(ivec3(at.x + (t), at.y + j, source)))
#define WEIGHTS(t) TERMS(ivec2(t, term * TERM_ROWS + 1 + j))

// Leaves the result in `next`.
void stepTexels(ivec2 first) {
    ivec2 at = first + ivec2(TILE / 4, TILE);
    vec4 old[WIDE];
    vec4 sums[WIDE];
    vec4 earlierSums[WIDE];
    EACH(next[k] = old[k] = PADDED(ivec3(at.x + k, at.y, channel)))
    EACH(sums[k] = earlierSums[k] = vec4(0.0))
    for (int term = termRange.x; term < termRange.y; ++term) {
        ivec2 place = ivec2(TERMS(ivec2(1, term * TERM_ROWS)).xy);
        int source = place.x;
        EACH(earlierSums[k] = sums[k]; sums[k] = vec4(0.0))
        for (int j = 0; j <= place.y; ++j) {
            ADD_ROW
        }
#if !SMOOTH_LIFE
        vec3 curve = TERMS(ivec2(0, term * TERM_ROWS)).xyz;
        EACH(next[k] += leniaChange(old[k], sums[k], curve))
#endif
    }
#if SMOOTH_LIFE
    EACH(next[k] += smoothLifeChange(old[k], earlierSums[k], sums[k]))
#endif
    EACH(next[k] = min(next[k], 1.0) * vec4(greaterThanEqual(next[k], vec4(FAINTEST))))
}
