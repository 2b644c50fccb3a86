#include "life/engines/simd/window.hpp"

#include <hwy/base.h>
#include <algorithm>

namespace vida::life::simd {
namespace {

constexpr int kFrames = 3;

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
    const Rect work = workOf(group);
    const Rect gathered = layOut(pass, *group.front(), work);
    gather(pass, gathered);
    const Rect occupied = pass.skipping && pass.generations > 2 ? narrow(gathered) : gathered;
    const bool records =
        pass.history != nullptr &&
        recorder_.begin(*pass.history, pass.kernels, group, work, frame_, pass.generations);
    prefetcher_.clear();
    if (ahead != nullptr) {
        prefetcher_.add(ahead->cells, ahead->work);
        prefetcher_.add(group.front()->spare, work);
    }
    stepAll(pass, work, occupied, records);
    const int length = pass.generations;
    const LastGenerations last{cellsAt(std::max(0, length - 2)), cellsAt(length - 1),
                               cellsAt(length)};
    for (Tile* tile : group) writeBack(pass, *tile, last);
    if (records) recorder_.finish(generationAt(length - 1), generationAt(length));
}

// On a sparse field a step is a few dozen rows, and the calls round its kernel would show.
HWY_FLATTEN void Window::stepAll(const Pass& pass, Rect work, Rect moving, bool records) {
    // Wrong cells creep in from the edge of the window, and change spreads, one cell a generation.
    for (int taken = 1; taken <= pass.generations && (records || !moving.empty()); ++taken) {
        if (!prefetcher_.done()) prefetcher_.fetchShare(pass.generations + 1 - taken);
        if (!moving.empty()) moving = moving.grown(1);
        const Rect region = work.grown(pass.generations - taken).intersection(moving);
        if (!region.empty()) step(pass, taken - 1, region);
        if (looksAt(pass, taken))
            moving =
                pass.kernels.differenceInLines(cellsAt(taken), cellsAt(taken - 2), Rect{region});
        if (records) recorder_.take(generationAt(taken));
    }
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
    // Where the work was restless almost to its edges, there will be nothing to leave out.
    looks_ = pass.skipping && planes == 1 && !first.activity.restless.grown(8).contains(work);
    chooseFrames(pass);
    return needed;
}

bool Window::looksAt(const Pass& pass, int generation) const {
    return looks_ && (generation == 2 || generation % 8 == 0) && generation < pass.generations;
}

// More than two states are aged in place until the last two steps. Two states go back and forth
// between frame 1 and one of the others, which take over from each other whenever a generation must
// be compared with the one two before.
void Window::chooseFrames(const Pass& pass) {
    std::uint8_t even = 0;
    for (int generation = 1; generation <= pass.generations; ++generation) {
        if (frame_.planes > 1) {
            frames_[generation] = static_cast<std::uint8_t>(
                std::max(0, generation - std::max(0, pass.generations - 2)));
            continue;
        }
        if (generation == pass.generations || looksAt(pass, generation)) even = 2 - even;
        frames_[generation] = generation % 2 == 0 ? even : 1;
    }
}

Bitmap Window::cellsAt(int generation) const {
    Bitmap cells = frame_;
    cells.words += Coord{frames_[generation]} * frame_.planes * frame_.planeWords;
    return cells;
}

Bitmap Window::aliveAt(int generation) const {
    if (frame_.planes == 1) return cellsAt(generation);
    Bitmap alive = frame_;
    alive.words += (kFrames * frame_.planes + generation % 2) * frame_.planeWords;
    alive.planes = 1;
    return alive;
}

void Window::gather(const Pass& pass, const Rect& region) {
    gatherCells(pass, region, frame_);
    if (frame_.planes > 1) pass.kernels.markAlive(frame_, aliveAt(0), region);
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

void Window::step(const Pass& pass, int from, const Rect& region) {
    const Kernels& kernels = pass.kernels;
    const Program& program = pass.programs.byParity[(from + (pass.startsOdd ? 1 : 0)) % 2];
    const Bitmap alive = aliveAt(from);
    const Bitmap next = aliveAt(from + 1);
    if (const auto* range = std::get_if<RangeProgram>(&program))
        kernels.stepRange({cellsAt(from), alive}, next, widenedTo(region, kWordBits), *range,
                          scratch_);
    else
        stepPlane(kernels, program, alive, next, region);
    if (frame_.planes > 1)
        kernels.age(cellsAt(from), cellsAt(from + 1), next, region, pass.programs.states);
    // A sweep may write more than it is asked to, and that must be right too.
    const Rect swept =
        pass.programs.range > 1
            ? region
            : Rect{frame_.origin.x, region.y, kLineWords * kWordBits, region.height + kOverrunRows};
    if (!pass.surface.visible().contains(swept)) keepWalls(next, swept, pass.surface.visible());
}

}  // namespace vida::life::simd
