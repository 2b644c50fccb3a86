#include "life/engines/simd/window.hpp"

#include <hwy/base.h>
#include <hwy/cache_control.h>
#include <algorithm>

namespace vida::life::simd {
namespace {

constexpr int kFrames = 3;

/// Asks the cache for one of `parts` equal parts of the rows that a tile has to step. Unless it is
/// inlined, g++ sees a function with no effect and drops the call.
HWY_INLINE void prefetchPart(const Tile& tile, const TileCells& stored, int part, int parts) {
    if (!stored.whole()) return;
    const Field& cells = stored.bits();
    const Rect rows = tile.work.from(tile.corner);
    for (int plane = 0; plane < cells.planes(); ++plane) {
        const Word* first = cells.row(rows.y + rows.height * part / parts, plane);
        const Word* end = cells.row(rows.y + rows.height * (part + 1) / parts, plane);
        for (Coord word = 0; word < end - first; word += kLineWords) hwy::Prefetch(first + word);
    }
}

}  // namespace

void keepWalls(const Bitmap& alive, const Rect& region, const Rect& inside) {
    for (const Coord y : {inside.y - 1, inside.bottom()})
        if (y >= region.y && y < region.bottom()) std::fill_n(alive.row(y), alive.rowWords, 0);
    for (const Coord x : {inside.x - 1, inside.right()}) {
        if (x < region.x || x >= region.right()) continue;
        const Coord bit = x - alive.origin.x;
        Word* word = alive.row(region.y) + bit / kWordBits;
        const Word keep = ~(Word{1} << bit % kWordBits);
        for (Coord y = 0, rows = region.height; y < rows; ++y) word[y * kLineWords] &= keep;
    }
}

void stepPlane(const Kernels& kernels, const Program& program, const ConstBitmap& from,
               const Bitmap& to, const Rect& region) {
    const Rect words = widenedTo(region.from(from.origin), kWordBits);
    const Sweep sweep{from.row(region.y), to.row(region.y), region.height, words.x / kWordBits,
                      words.right() / kWordBits};
    if (std::holds_alternative<LifeProgram>(program))
        kernels.stepLife(sweep);
    else if (const auto* counts = std::get_if<CountProgram>(&program))
        kernels.stepCounts(sweep, *counts);
    else
        kernels.stepTable(sweep, std::get<TableProgram>(program));
}

void Window::advance(const Pass& pass, std::span<Tile* const> group, const Tile* ahead) {
    if (pass.programs.manyStates) return manyStates_.advance(pass, *group.front());
    Rect work;
    for (const Tile* tile : group) work = work.hull(tile->work);
    const Rect gathered = layOut(pass, *group.front(), work);
    gather(pass, gathered);
    const Rect occupied = pass.skipping && pass.generations > 2 ? narrow(gathered) : gathered;
    const bool records =
        pass.history != nullptr &&
        recorder_.begin(*pass.history, pass.kernels, group, work, frame_, pass.generations);
    const auto generation = [&](int taken) {
        return Recorder::Generation{cellsAt(pass, taken), aliveAt(pass, taken)};
    };
    for (int taken = 1; taken <= pass.generations && (records || !occupied.empty()); ++taken) {
        if (ahead != nullptr) {
            prefetchPart(*ahead, ahead->cells, taken - 1, pass.generations);
            prefetchPart(*group.front(), group.front()->spare, taken - 1, pass.generations);
        }
        // Wrong cells creep in from the edge of the window, and life spreads, one cell a
        // generation.
        const Rect region =
            work.grown(pass.generations - taken).intersection(occupied.grown(taken));
        if (!occupied.empty() && !region.empty()) step(pass, taken - 1, region);
        if (records) recorder_.take(generation(taken));
    }
    const LastGenerations last{cellsAt(pass, std::max(0, pass.generations - 2)),
                               cellsAt(pass, pass.generations - 1),
                               cellsAt(pass, pass.generations)};
    for (Tile* tile : group) writeBack(pass, *tile, last);
    if (records) recorder_.finish(generation(pass.generations - 1), generation(pass.generations));
}

Rect Window::layOut(const Pass& pass, const Tile& first, const Rect& work) {
    const Coord margin = Coord{pass.generations} * pass.programs.range;
    const Rect needed = widenedTo(work.grown(margin), kUnitBits);
    Rect room{first.corner.x - kUnitBits, needed.y, kLineWords * kWordBits,
              kTileHeight + 2 * std::max(pass.generations, kLongestPass)};
    if (pass.programs.range > 1)
        room = widenedTo(widenedTo(work, kWordBits).grown(margin + 1), kWordBits);

    const int planes = pass.tiles.planes();
    const Coord rowWords = ceilDiv(room.width, kLineWords * kWordBits) * kLineWords;
    const Coord planeWords = rowWords * (room.height + kOverrunRows + 1);
    // A kernel reads one word before its first row.
    Word* words = memory_.take(kLineWords + (kFrames * planes + 2) * planeWords) + kLineWords;
    frame_ = {words, room.corner(), rowWords, planeWords, planes};
    return needed;
}

Bitmap Window::cellsAt(const Pass& pass, int generation) const {
    // Until the last two steps, two states go back and forth, and more are aged in place.
    const int late = generation - std::max(0, pass.generations - 2);
    const int index = late > 0 ? late : frame_.planes == 1 ? generation % 2 : 0;
    Bitmap cells = frame_;
    cells.words += index * frame_.planes * frame_.planeWords;
    return cells;
}

Bitmap Window::aliveAt(const Pass& pass, int generation) const {
    if (frame_.planes == 1) return cellsAt(pass, generation);
    Bitmap alive = frame_;
    alive.words += (kFrames * frame_.planes + generation % 2) * frame_.planeWords;
    alive.planes = 1;
    return alive;
}

void Window::gather(const Pass& pass, const Rect& region) {
    gatherCells(pass, region, frame_);
    if (frame_.planes > 1) pass.kernels.markAlive(frame_, aliveAt(pass, 0), region);
}

Rect Window::narrow(const Rect& gathered) {
    const Rect box = occupiedBox(frame_, gathered);
    if (box.height > gathered.height - kLongestPass) return gathered;
    // The rows that are now left out must read as dead in every generation.
    const int firstMarks = kFrames * frame_.planes;
    for (int plane = frame_.planes; plane < firstMarks + (frame_.planes > 1 ? 2 : 0); ++plane)
        if (plane != firstMarks)
            std::fill_n(frame_.row(gathered.y, plane), gathered.height * frame_.rowWords, 0);
    return {gathered.x, box.y, gathered.width, box.height};
}

// On a sparse field a step is a few dozen rows, and the calls round its kernel would show.
HWY_FLATTEN void Window::step(const Pass& pass, int from, const Rect& region) {
    const Kernels& kernels = pass.kernels;
    const Program& program = pass.programs.byParity[(from + (pass.startsOdd ? 1 : 0)) % 2];
    const Bitmap alive = aliveAt(pass, from);
    const Bitmap next = aliveAt(pass, from + 1);
    if (const auto* range = std::get_if<RangeProgram>(&program))
        kernels.stepRange({cellsAt(pass, from), alive}, next, widenedTo(region, kWordBits), *range,
                          scratch_);
    else
        stepPlane(kernels, program, alive, next, region);
    if (frame_.planes > 1)
        kernels.age(cellsAt(pass, from), cellsAt(pass, from + 1), next, region,
                    pass.programs.states);
    if (!pass.surface.visible().contains(region)) keepWalls(next, region, pass.surface.visible());
}

}  // namespace vida::life::simd
