// Which cells of a row the rule would have alive. The prelude defines one of:
//   EVEN_RULE and ODD_RULE  gates from the rule compiler, for even and odd stages of a pass
//   ANY_COUNTS              any B/S rule, from uniforms
//   ANY_TABLE               any rule of range 1, from uniforms
#include "cells/word.glsl"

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

// Cells are added down each column first, so that a stage has only two rows to remember. The
// compiler drops whatever a rule leaves unused.
uint wordSays(bool oddStage, Word west, Word middle, Word east) {
    uint sidesParity = middle.cells.x ^ middle.cells.z;
    uint sidesBoth = middle.cells.x & middle.cells.z;
#if defined(ANY_COUNTS)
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
    for (uint bit = 0u; bit < 32u; ++bit) {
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

// One word is finished before the next is begun. Drivers keep to the order of the source, and a
// gate at a time for the whole row would need five times the registers.
Row ruleSays(bool oddStage, Row north, Row centre, Row south) {
#define WORD(part) addDown(north.part, centre.part, south.part)
    Word halo = WORD(halo);
    Word first = WORD(own[0]);
    Word last = WORD(own[WORDS - 1]);
    Row lives = everyCell(false);
#if GENERATIONS > 1
    lives.halo = wordSays(oddStage, EACH_PART(FROM_WEST, last, halo), halo, EACH_PART(FROM_EAST, halo, first));
#endif

#if WOVEN
    Word before = EACH_PART(WOVEN_WEST, halo, last);
    Word end = EACH_PART(WOVEN_EAST, first, halo);
#define SAYS wordSays(oddStage, before, here, after)
#else
    Word before = halo;
    Word end = halo;
#define SAYS wordSays(oddStage, EACH_PART(FROM_WEST, before, here), here, EACH_PART(FROM_EAST, here, after))
#endif
    Word here = first;
    Word after;
#define FINISH(i, next) after = next; lives.own[i] = SAYS; before = here; here = after;
#if WORDS == 4
    FINISH(0, WORD(own[1]))
    FINISH(1, WORD(own[2]))
#endif
#if WORDS > 1
    FINISH(WORDS - 2, last)
#endif
    FINISH(WORDS - 1, end)
    return lives;
}
