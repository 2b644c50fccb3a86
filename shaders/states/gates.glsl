// History, Super and small tables. The prelude's STATE_GATES is a StateCircuit (see
// src/life/rules/state_circuit.hpp) as statements that fill in `next` from the three rows.
#include "cells/weave.glsl"

// What each cell's neighbour to the west has.
Row westOf(Row row) {
    uint last = row.own[WORDS - 1];
    Row moved = row;
    moved.halo = FROM_WEST(last, row.halo);
#if WOVEN
    moved.own = uvec4(WOVEN_WEST(row.halo, last), row.own.xyz);
#else
    moved.own = FROM_WEST(uvec4(row.halo, row.own.xyz), row.own);
#endif
    return moved;
}

Row eastOf(Row row) {
    uint first = row.own.x;
    Row moved = row;
    moved.halo = FROM_EAST(row.halo, first);
    uvec4 after = row.own.yzwx;
#if WOVEN
    after[WORDS - 1] = WOVEN_EAST(first, row.halo);
    moved.own = after;
#else
    after[WORDS - 1] = row.halo;
    moved.own = FROM_EAST(row.own, after);
#endif
    return moved;
}

#ifdef STATE_GATES
#define AND(a, b) BITWISE(a, &, b)
#define OR(a, b) BITWISE(a, |, b)
#define AND_NOT(a, b) BITWISE(a, & ~, b)
#define SELECT(a, b, c) Row(b.own ^ ((a.own ^ b.own) & c.own), b.halo ^ ((a.halo ^ b.halo) & c.halo))

States manyStatesSay(States north, States centre, States south) {
    Row zero = everyCell(false);
    Row one = everyCell(true);
    // The compiler drops this under a table.
    Row lives = ruleSays(false, north.planes[0], centre.planes[0], south.planes[0]);
    States next;
    STATE_GATES
    return next;
}
#endif
