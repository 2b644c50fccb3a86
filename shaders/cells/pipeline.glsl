// GENERATIONS generations as a pipeline in registers. Rows of one column go in from the top, and
// each stage hands the next the row above the one it was given. The first 2 * GENERATIONS rows to
// come out are meaningless. WALLED says whether cells outside the field must be kept dead.
// LEAN asks for the fewest registers: see src/life/engines/gpu/registers.hpp.
#include "cells/weave.glsl"
// History, Super and tables.
#if defined(STATE_GATES) || defined(LOOKUPS)
#define MANY_STATES
#include "states/gates.glsl"
#include "states/lookup.glsl"
#endif

// Of many planes, a lean kernel keeps only which cells are alive, and fetches the rest again.
#if defined(LEAN) && !defined(MANY_STATES) && GENERATIONS == 1 && PLANES > 4
#define FETCH_TWICE
#endif

struct Stage {
    States above;  // Without MANY_STATES, only which cells are alive, in plane 0.
    States middle;
};

Stage stages[GENERATIONS];
ivec3 columns;  // The one to the left, its own, and the one to the right.
Row inField;
int nextRow;        // Counted from the field's top, without wrapping.
int nextStoredRow;

void startPipeline(ivec2 place) {
    columns = ivec3(place.x == 0 ? storedSize.x - 1 : place.x - 1, place.x,
                    place.x + 1 == storedSize.x ? 0 : place.x + 1);
    inField = weave(joinRow(cellsBetween(place.x - 1, 0, fieldSize.x), cellsBetween(place.x, 0, fieldSize.x),
                            cellsBetween(place.x + 1, 0, fieldSize.x)));
    nextRow = place.y - GENERATIONS;
    nextStoredRow = nextRow < 0 ? nextRow + storedSize.y : nextRow;
    for (int s = 0; s < GENERATIONS; ++s) {
        for (int p = 0; p < PLANES; ++p) stages[s].above.planes[p] = everyCell(false);
        for (int p = 0; p < PLANES; ++p) stages[s].middle.planes[p] = everyCell(false);
    }
}

Row withinWalls(Row row, int y) {
#if WALLED
    Row inColumns = BITWISE(row, &, inField);
    Row inRows = everyCell(uint(y) < uint(fieldSize.y));
    return BITWISE(inColumns, &, inRows);
#else
    return row;
#endif
}

#ifdef LEAN
// Intel's compiler puts off a plain copy to the end of the loop, and holds both rows until then.
Row copyOf(Row row) {
    return Row(row.own ^ neverSet, row.halo ^ neverSet);
}
#else
#define copyOf(row) row
#endif

void runStage(int s, inout Stage stage, inout States row) {
#ifdef MANY_STATES
    States next = manyStatesSay(stage.above, stage.middle, row);
    // Plane by plane, from the last: Mesa 25 miscompiles these if it sees copies of whole arrays.
    for (int p = PLANES - 1; p >= 0; --p) {
        stage.above.planes[p] = copyOf(stage.middle.planes[p]);
        stage.middle.planes[p] = copyOf(row.planes[p]);
        row.planes[p] = withinWalls(next.planes[p], nextRow - s - 1);
    }
#elif defined(FETCH_TWICE)
    Row south = aliveIn(row);
    Row lives = ruleSays(false, stage.above.planes[0], stage.middle.planes[0], south);
    stage.above.planes[0] = stage.middle.planes[0];
    stage.middle.planes[0] = south;
    ivec2 place = ivec2(columns.y, (nextStoredRow == 0 ? storedSize.y : nextStoredRow) - 1);
    for (int p = 0; p < PLANES; ++p) row.planes[p] = withinWalls(Row(fetchCells(place, p), 0u), nextRow - 1);
    row = nextStates(row, withinWalls(lives, nextRow - 1));
#else
    Row alive = aliveIn(stage.middle);
    Row lives = ruleSays((s & 1) != 0, stage.above.planes[0], alive, aliveIn(row));
    States next = nextStates(stage.middle, withinWalls(lives, nextRow - s - 1));
    stage.above.planes[0] = copyOf(alive);
    // Member by member: Mesa 25 miscompiles a Stage's constructor when there are several planes.
    for (int p = 0; p < PLANES; ++p) stage.middle.planes[p] = copyOf(row.planes[p]);
    row = next;
#endif
}

// Feeds in one row, and returns the row GENERATIONS above it, GENERATIONS generations later.
States runPipeline() {
    States row;
    for (int p = 0; p < PLANES; ++p) {
        Row stored = joinRow(fetchCells(ivec2(columns.x, nextStoredRow), p),
                             fetchCells(ivec2(columns.y, nextStoredRow), p),
                             fetchCells(ivec2(columns.z, nextStoredRow), p));
        row.planes[p] = withinWalls(weave(stored), nextRow);
    }
    // Spelt out by the prelude: drivers will not unroll a loop this large, and the stages would then
    // live in memory.
#define STAGE(s) runStage(s, stages[s], row);
    EACH_STAGE
    for (int p = 0; p < PLANES; ++p) row.planes[p] = weave(row.planes[p]);
    ++nextRow;
    nextStoredRow = nextStoredRow + 1 == storedSize.y ? 0 : nextStoredRow + 1;
    return row;
}
