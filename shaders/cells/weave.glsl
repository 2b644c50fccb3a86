// The rule applied to a row of a strip. Cells are added down each column first, so that a stage has
// only two rows to remember.
//
// A pass of several generations weaves its rows: word i then holds the cells whose x leaves the
// remainder i by WORDS, so the neighbours of most words are simply the words beside them, with no
// shift. The cell at bit WORDS * n + i of word j goes to bit WORDS * n + j of word i. The halo stays.
#include "cells/rule.glsl"

#define WOVEN (GENERATIONS > 1)

// It is its own inverse.
uvec4 weave(uvec4 words) {
#if WOVEN && WORDS > 1
    uvec2 ones = ((words.xz >> 1) ^ words.yw) & 0x55555555u;
    words ^= uvec4(ones << 1, ones).xzyw;
#endif
#if WOVEN && WORDS > 2
    uvec2 twos = ((words.xy >> 2) ^ words.zw) & 0x33333333u;
    words ^= uvec4(twos << 2, twos);
#endif
    return words;
}

Row weave(Row row) {
    return Row(weave(row.own), row.halo);
}

#define EACH_PART(f, a, b) Word(f(a.cells, b.cells), f(a.sum, b.sum))
#define FROM_WEST(before, word) ((word << 1) | (before >> 31))
#define FROM_EAST(word, after) ((word >> 1) | (after << 31))

// In a woven row, the neighbours of the first and last words are each other's, one cell along.
const uint kCarried = (1u << WORDS) - 2u;
#define WOVEN_WEST(halo, last) ((last << WORDS) | ((last >> (31 - WORDS)) & kCarried) | (halo >> 31))
#define WOVEN_EAST(first, halo) ((first >> WORDS) | ((first & kCarried) << (31 - WORDS)) | (halo << 31))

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
