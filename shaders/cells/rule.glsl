// Which cells of a word the rule would have alive. The prelude defines one of:
//   EVEN_RULE and ODD_RULE  gates from the rule compiler, for even and odd stages of a pass
//   LIFE_IN_TRIPLES         Life, for a GPU with gates of three inputs
//   ANY_COUNTS              any B/S rule, from uniforms
//   ANY_TABLE               any rule of range 1, from uniforms
#include "cells/row.glsl"

// A word of 32 cells with its neighbours along one line of their blocks: down the column for a strip,
// and along the row for a tile. The rule is written for columns, and transposed for a tile.
struct Word {
    uvec3 cells;  // North, centre, south.
    uvec2 sum;    // Of those three: parity, majority.
};

Word addDown(uint north, uint centre, uint south) {
    uint sides = north ^ south;
#ifdef GATES_OF_THREE
    uint majority = (north & south) | (centre & (south | north));
#else
    uint majority = (north & south) | (sides & centre);
#endif
    return Word(uvec3(north, centre, south), uvec2(sides ^ centre, majority));
}

#if defined(ANY_COUNTS)
uniform uint birthCounts;  // Bit n is set if n neighbours give birth.
uniform uint survivalCounts;

uint choose(uint condition, uint ifSet, uint ifClear) {
    return ifClear ^ ((ifSet ^ ifClear) & condition);
}

uint outcome(int count, uint centre) {
    return choose(centre, 0u - ((survivalCounts >> count) & 1u), 0u - ((birthCounts >> count) & 1u));
}

uint outcomeOfTwo(int count, uint ones, uint centre) {
    return choose(ones, outcome(count + 1, centre), outcome(count, centre));
}

// The low bit of the sum of three bits.
uint addThree(uint a, uint b, uint c, out uint carry) {
    carry = choose(a ^ b, c, a);
    return a ^ b ^ c;
}
#elif defined(ANY_TABLE)
uniform uint ruleTable[16];
#endif

// The compiler drops whatever a rule leaves unused.
uint wordSays(bool oddStage, Word west, Word middle, Word east) {
    uint sidesParity = middle.cells.x ^ middle.cells.z;
    uint sidesBoth = middle.cells.x & middle.cells.z;
#if defined(LIFE_IN_TRIPLES)
    // With the two of `addDown` these are eight gates, the count that binary-banter published. Of
    // the ways to spell each, these are ones that NVIDIA's compiler fuses into one instruction.
    uint cell = middle.cells.y;
    uint sum = (west.sum.x ^ middle.cells.z) ^ middle.cells.x;
    uint carry = (west.sum.x | middle.cells.x) & (middle.cells.z | (middle.cells.x & west.sum.x));
    uint p = (east.sum.x ^ sum) | (~sum & cell);
    uint q = carry ^ (p | (~cell & ~carry));
    uint r = ~west.sum.y ^ (east.sum.y & (~west.sum.y | q));
    return r ^ (q & (p | r));
#elif defined(ANY_COUNTS)
    uint centre = middle.cells.y;
    uint twosA, foursA;
    uint ones = addThree(west.sum.x, sidesParity, east.sum.x, twosA);
    uint twosB = addThree(west.sum.y, sidesBoth, east.sum.y, foursA);
    uint twos = twosA ^ twosB;
    uint under4 = choose(twos, outcomeOfTwo(2, ones, centre), outcomeOfTwo(0, ones, centre));
    uint under8 = choose(twos, outcomeOfTwo(6, ones, centre), outcomeOfTwo(4, ones, centre));
    return choose(foursA ^ (twosA & twosB), under8, choose(foursA, outcome(8, centre), under4));
#elif defined(ANY_TABLE)
    uint lives = 0u;
    for (uint bit = 0u; bit < 32u + neverSet; ++bit) {
        uvec3 rows = ((west.cells >> bit) & 1u) << 2 | ((middle.cells >> bit) & 1u) << 1 | ((east.cells >> bit) & 1u);
        uint block = rows.x << 6 | rows.y << 3 | rows.z;
        lives |= ((ruleTable[block >> 5] >> (block & 31u)) & 1u) << bit;
    }
    return lives;
#else
#ifdef ODD_RULE
    if (oddStage) {
        ODD_RULE
    }
#endif
    EVEN_RULE
#endif
}
