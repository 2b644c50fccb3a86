#version 430 core
// The tile kernel, for hardware. A work group loads a tile and its margins into registers, takes it
// through `generations`, and stores the middle. An invocation holds ROWS rows of one texel. Between
// generations it hands the cells along its edges to its neighbours through shared memory.
//
//     invocation   0     1     2    across-1
//               +-----+-----+-----+--+--+
//               |        margin   |  :  |    The last column holds the left half of the texel past
//               +-----+-----+-----+  :  |    the tile's right side, and the right half of the one
//               |         tile    |  :  |    before its left side. That closes each row into a ring.
//               +-----+-----+-----+  :  |    Wrong cells spread from the dotted line, and from the top
//               |        margin   |  :  |    and bottom, at one cell a generation.
//               +-----+-----+-----+--+--+
//
// A tile sleeps if neither it nor a neighbour changed in the last pass: the other texture then holds
// the right cells already. That covers every period that divides `generations`.
#define GATES_OF_THREE
#include "cells/rule.glsl"

layout(local_size_x = GROUP_SIZE) in;
layout(IMAGE_FORMAT, binding = 0) writeonly uniform uimage2DArray nextCells;
// For each tile, the number of the last pass that changed it. Passes take the two in turn.
layout(std430, binding = 0) readonly buffer Before { uint changedBefore[]; };
layout(std430, binding = 1) writeonly buffer Now { uint changedNow[]; };

uniform ivec2 tiles;
uniform int firstTileRow;
uniform int across;
uniform int generations;
uniform uint passNumber;
uniform bool wakeAll;
uniform bool tracking;     // Whether the next pass will want to know what changed.
uniform ivec2 firstGhost;  // Places from this column or this row on are rewritten between passes.

// Generations take the two halves of these in turn, so that each needs only one barrier.
shared uvec4 topRows[2 * GROUP_SIZE];
shared uvec4 bottomRows[2 * GROUP_SIZE];
shared uvec2 sides[2 * GROUP_SIZE];  // The last and the first cell of each row.

States rows[ROWS];
ivec4 toward;  // From this invocation to those on its left, on its right, above and below.

// Four words of a row, each with its cells' neighbours along the row.
struct Line {
    Word words[4];
};

// Only the top bit of `before` and the bottom bit of `after` count.
Line lineOf(uint before, uvec4 row, uint after) {
    uvec4 west = (row << 1) | (uvec4(before, row.xyz) >> 31);
    uvec4 east = (row >> 1) | (uvec4(row.yzw, after) << 31);
    Line line;
    for (int i = 0; i < 4; ++i) line.words[i] = addDown(west[i], row[i], east[i]);
    return line;
}

// One word of that.
Word wordOfLine(uint before, uvec4 row, uint after, int i) {
    return addDown((row[i] << 1) | (uvec4(before, row.xyz)[i] >> 31), row[i], (row[i] >> 1) | (uvec4(row.yzw, after)[i] << 31));
}

uvec4 aliveAt(int r) {
    return aliveIn(rows[r]).own;
}

void stepRow(bool odd, Line north, Line middle, Line south, inout States row) {
    Row lives = everyCell(false);
    for (int i = 0; i < 4; ++i) lives.own[i] = wordSays(odd, north.words[i], middle.words[i], south.words[i]);
    row = nextStates(row, lives);
}

// The prelude spells out EACH_ROW, since `rows` stays in registers only under constant indices.
void stepRows(bool odd, int slot) {
    uvec2 ends = uvec2(0u);
#define ROW(r) ends = uvec2((ends.x << 1) | (aliveAt(ROWS - 1 - r).w >> 31), (ends.y >> 1) | (aliveAt(r).x << 31));
    EACH_ROW
#undef ROW
    topRows[slot] = aliveAt(0);
    bottomRows[slot] = aliveAt(ROWS - 1);
    sides[slot] = ends;
    memoryBarrierShared();
    barrier();

    uint before = sides[slot + toward.x].x, after = sides[slot + toward.y].y;
    int above = slot + toward.z, below = slot + toward.w;
#if BY_COLUMNS
    // A rule that looks at single cells needs all five parts of a Word. Going down one word at a time
    // holds three Words, where going row by row holds twelve.
    uvec4 lives[ROWS];
    Word north, middle, south;
#define WORD(r) wordOfLine(before << (31 - (r)), aliveAt(r), after >> (32 - ROWS + (r)), i)
#define WORD_IN(edge, at) wordOfLine(edge[at + toward.x].w, edge[at], edge[at + toward.y].x, i)
#define ROW(r) if (r + 1 < ROWS) south = WORD((r + 1) % ROWS); else south = WORD_IN(topRows, below); lives[r][i] = wordSays(odd, north, middle, south); north = middle; middle = south;
#define COLUMN(word) { const int i = word; north = WORD_IN(bottomRows, above); middle = WORD(0); EACH_ROW }
    COLUMN(0) COLUMN(1) COLUMN(2) COLUMN(3)
#undef ROW
#define ROW(r) rows[r] = nextStates(rows[r], Row(lives[r], 0u));
#else
#define LINE(r) lineOf(before << (31 - (r)), aliveAt(r), after >> (32 - ROWS + (r)))
#define LINE_IN(edge, at) lineOf(edge[at + toward.x].w, edge[at], edge[at + toward.y].x)
    Line north = LINE_IN(bottomRows, above), middle = LINE(0), south;
#define ROW(r) if (r + 1 < ROWS) south = LINE((r + 1) % ROWS); else south = LINE_IN(topRows, below); stepRow(odd, north, middle, south, rows[r]); north = middle; middle = south;
#endif
    EACH_ROW
#undef ROW
}

void clearOutside(uvec4 inColumns, int y, inout States row) {
    uint inRows = uint(y) < uint(fieldSize.y) ? ~0u : 0u;
    for (int p = 0; p < PLANES; ++p) row.planes[p].own = (row.planes[p].own & inColumns) & inRows;
}

bool awake(ivec2 tile) {
    bool changed = false;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx) {
            ivec2 near = tile + ivec2(dx, dy);
            near += tiles * (ivec2(lessThan(near, ivec2(0))) - ivec2(equal(near, tiles)));
            changed = changed || changedBefore[near.y * tiles.x + near.x] == passNumber - 1u;
        }
    return changed;
}

// Tiles share the places evenly, so that none is too small to hide its neighbours from each other.
ivec2 cornerOf(ivec2 tile) {
    return tile * (storedSize / tiles) + min(tile, storedSize % tiles);
}

void loadRow(ivec2 columns, bool closesRing, inout int y, out States row) {
    for (int p = 0; p < PLANES; ++p) {
        row.planes[p] = Row(fetchCells(ivec2(columns.x, y), p), 0u);
        if (closesRing) row.planes[p].own.zw = fetchCells(ivec2(columns.y, y), p).zw;
    }
    y = y + 1 == storedSize.y ? 0 : y + 1;
}

// In a soup the first row settles whether anything changed.
void storeRow(ivec2 place, States row, inout bool changed) {
    for (int p = 0; p < PLANES; ++p) {
        imageStore(nextCells, texelAt(place, p), row.planes[p].own);
        if (!changed) changed = row.planes[p].own != fetchCells(place, p);
    }
}

void main() {
    ivec2 tile = ivec2(gl_WorkGroupID.xy) + ivec2(0, firstTileRow);
    if (!wakeAll && !awake(tile)) return;
    ivec2 corner = cornerOf(tile), end = cornerOf(tile + 1);

    // Invocations left over from the last whole row step cells that nobody looks at.
    int self = int(gl_LocalInvocationID.x);
    ivec2 at = ivec2(self % across, self / across);
    int down = GROUP_SIZE / across;
    bool closesRing = at.x + 1 == across;
    toward = at.y == down ? ivec4(0)
                          : ivec4(at.x == 0 ? across - 1 : -1, closesRing ? 1 - across : 1,
                                  at.y == 0 ? 0 : -across, at.y + 1 == down ? 0 : across);

    int x = corner.x + at.x;
    int top = corner.y - generations + at.y * ROWS;
    ivec2 columns = ivec2(x % storedSize.x, corner.x == 0 ? storedSize.x - 1 : corner.x - 1);
    int storedRow = (top + storedSize.y) % storedSize.y;
#define ROW(r) loadRow(columns, closesRing, storedRow, rows[r]);
    EACH_ROW
#undef ROW

#if WALLED
    uvec4 inColumns = cellsBetween(x, 0, fieldSize.x);
    if (closesRing) inColumns.zw = cellsBetween(corner.x - 1, 0, fieldSize.x).zw;
    bool atWall = inColumns != uvec4(~0u) || top < 0 || top + ROWS > fieldSize.y;
#define ROW(r) clearOutside(inColumns, top + r, rows[r]);
#define KEEP_WITHIN_WALLS if (atWall) { EACH_ROW }
#else
#define KEEP_WITHIN_WALLS
#endif
    KEEP_WITHIN_WALLS
    for (int generation = 0; generation < generations; ++generation) {
        stepRows((generation & 1) != 0, self + (generation & 1) * GROUP_SIZE);
        KEEP_WITHIN_WALLS
    }
#undef ROW

    if (x >= end.x) return;
    bool changed = !tracking || end.x > firstGhost.x || end.y > firstGhost.y;
#define ROW(r) if (top + r >= corner.y && top + r < end.y) storeRow(ivec2(x, top + r), rows[r], changed);
    EACH_ROW
    if (changed) changedNow[tile.y * tiles.x + tile.x] = passNumber;
}
