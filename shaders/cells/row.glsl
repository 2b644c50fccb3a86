// A texel's cells with 16 of each neighbour's, closed into a ring so that a shift is a rotation.
// Wrong cells spread from the middle of `halo` at one cell a generation, so the texel's own cells
// stay exact for 16 generations.
#include "cells/storage.glsl"

// A zero that the compiler cannot see. Added to a loop's limit, it keeps the loop rolled: AMD's and
// nouveau's compilers would unroll one over the bits of a word, and run out of registers.
uniform uint neverSet;

struct Row {
    uvec4 own;
    uint halo;  // The low half starts the texel to the right, the high half ends the one to the left.
};

#define BITWISE(a, op, b) Row(a.own op b.own, a.halo op b.halo)

Row everyCell(bool value) {
    uint bits = value ? ~0u : 0u;
    return Row(uvec4(bits), bits);
}

Row joinRow(uvec4 left, uvec4 own, uvec4 right) {
    return Row(own, (left[WORDS - 1] & 0xffff0000u) | (right.x & 0xffffu));
}

// A row of cells of any state: plane p holds bit p.
struct States {
    Row planes[PLANES];
};

#ifndef STATES
uniform int states;
#define STATES states
#endif

Row aliveIn(States row) {
    Row alive = row.planes[0];
    for (int p = 1; p < PLANES; ++p) alive = BITWISE(alive, & ~, row.planes[p]);
    return alive;
}

// The next states, given which cells the rule would have alive. Dying cells count up and wrap to 0.
States nextStates(States row, Row lives) {
#if PLANES == 1
    row.planes[0] = lives;
#else
    Row dying = everyCell(false);
    for (int p = 1; p < PLANES; ++p) dying = BITWISE(dying, |, row.planes[p]);
    Row alive = BITWISE(lives, & ~, dying);
    Row carry = BITWISE(row.planes[0], & ~, lives);
    carry = BITWISE(carry, |, dying);

    Row last = dying;  // No state is higher, so having all of its set bits is being equal to it.
    for (int p = 0; p < PLANES; ++p)
        if ((((STATES - 1) >> p) & 1) != 0) last = BITWISE(last, &, row.planes[p]);
    for (int p = 0; p < PLANES; ++p) {
        Row sum = BITWISE(row.planes[p], ^, carry);
        carry = BITWISE(row.planes[p], &, carry);
        row.planes[p] = BITWISE(sum, & ~, last);
    }
    row.planes[0] = BITWISE(row.planes[0], |, alive);
#endif
    return row;
}
