#include "life/engines/simd/state_window.hpp"

#include <algorithm>
#include <cassert>

#include "life/engines/simd/window.hpp"

namespace vida::life::simd {
namespace {

constexpr int kStateFrames = 4;
constexpr int kSparePlanes = 3;
constexpr Coord kStateWindowRows = kTileHeight + 2 * kLongestPass;
constexpr Coord kStateWindowWidth = kLineWords * kWordBits;
constexpr int kHistoryPlanes = 3;

Bitmap onePlane(Bitmap cells, int plane) {
    cells.words += plane * cells.planeWords;
    cells.planes = 1;
    return cells;
}

void keepAllWalls(const Pass& pass, const Bitmap& cells, const Rect& region) {
    if (pass.surface.visible().contains(region)) return;
    for (int plane = 0; plane < cells.planes; ++plane)
        keepWalls(onePlane(cells, plane), region, pass.surface.visible());
}

UnitSet unitsUnder(const Rect& region) {
    const Rect units = widenedTo(region, kUnitBits);
    return static_cast<UnitSet>(lowBits(units.right() / kUnitBits) & ~lowBits(units.x / kUnitBits));
}

}  // namespace

void StateWindow::advance(const Pass& pass, Tile& tile) {
    layOut(pass, tile);
    gatherCells(pass, gathered_, first_);
    const StateProgram& program = *pass.programs.manyStates;
    // Super differs from History only in its further states, which cannot arise by themselves.
    const bool plainHistory =
        program.marked && !kernels_->anyWallOrHigher(first_.words, first_.planes, first_.planeWords,
                                                     gathered_.height * kLineWords);
    writeBack(
        pass, tile,
        plainHistory
            ? runPlainHistory(pass)
            : visitCases(
                  program.method, [&](const GateProgram& gates) { return runGates(pass, gates); },
                  [&](const StateLookup& lookup) { return runLookups(pass, lookup); }));
}

void StateWindow::layOut(const Pass& pass, const Tile& tile) {
    assert(pass.generations <= kLongestPass && pass.history == nullptr);
    kernels_ = &manyStateKernels(pass.kernels.name);
    generations_ = pass.generations;
    work_ = tile.work;
    gathered_ = widenedTo(neededAfter(0), kUnitBits);
    constexpr Coord kPlaneWords = kLineWords * (kStateWindowRows + kOverrunRows + 1);
    const int planes = pass.tiles.planes();
    // A kernel reads one word before its first row.
    Word* words = memory_.take(kLineWords + (kStateFrames * planes + kSparePlanes) * kPlaneWords) +
                  kLineWords;
    first_ = {words, {tile.corner.x - kUnitBits, gathered_.y}, kLineWords, kPlaneWords, planes};
}

Bitmap StateWindow::frame(int index) const {
    Bitmap cells = first_;
    cells.words += index * first_.planes * first_.planeWords;
    return cells;
}

Bitmap StateWindow::sparePlane(int index) const {
    return onePlane(frame(kStateFrames), index);
}

Bitmap StateWindow::frameOfLate(int generation) const {
    return frame(generation <= 0 ? 0 : 1 + generations_ - generation);
}

LastGenerations StateWindow::lateFrames() const {
    return {frameOfLate(generations_ - 2), frameOfLate(generations_ - 1),
            frameOfLate(generations_)};
}

LastGenerations StateWindow::runGates(const Pass& pass, const GateProgram& program) {
    Word* slots = slots_.take(program.slots * GateProgram::kSlotWords);
    const Bitmap lives = sparePlane(0);
    LastGenerations last{first_, first_, first_};
    for (int taken = 1; taken <= generations_; ++taken) {
        const Rect region = neededAfter(taken);
        // Two frames take turns, and the last generation goes in a third.
        const Bitmap next = frame(taken == generations_ ? 2 : taken % 2);
        if (pass.programs.manyStates->marked)
            stepPlane(pass.kernels, pass.programs.byParity[0], last.last, lives, region);
        kernels_->runGates({last.last.row(region.y), lives.row(region.y), next.row(region.y),
                            first_.planeWords, region.height, slots},
                           program);
        keepAllWalls(pass, next, region);
        last = {last.oneAgo, last.last, next};
    }
    return last;
}

// Where there are no walls, a cell's state follows from its first state, from whether it is alive,
// and from whether that has changed at any time. So most generations step a single plane.
LastGenerations StateWindow::runPlainHistory(const Pass& pass) {
    const Coord top = work_.y;
    const Coord words = work_.height * kLineWords;
    Word* flipped = sparePlane(2).row(top);
    std::fill_n(flipped, words, 0);
    Bitmap alive = onePlane(first_, 0);
    for (int taken = 1; taken <= generations_; ++taken) {
        const Rect region = neededAfter(taken);
        const Bitmap next = sparePlane(taken % 2);
        stepPlane(pass.kernels, pass.programs.byParity[0], alive, next, region);
        keepAllWalls(pass, next, region);
        if (taken % 2 == 0)
            kernels_->noteFlips(first_.row(top), alive.row(top), next.row(top), flipped, words);
        alive = next;
        if (taken < generations_ - 2) continue;
        const Bitmap cells = frameOfLate(taken);
        kernels_->settleHistory(first_.row(top), alive.row(top), flipped, cells.row(top),
                                first_.planeWords, words);
        for (int plane = kHistoryPlanes; plane < cells.planes; ++plane)
            std::fill_n(cells.row(top, plane), words, 0);
    }
    return lateFrames();
}

LastGenerations StateWindow::runLookups(const Pass& pass, const StateLookup& lookup) {
    const auto inWindow = [&](const Rect& cells) { return cells.from(first_.origin); };
    const Rect unpacked = inWindow(gathered_);
    constexpr Coord kFrameBytes = kStateWindowRows * kBytePitch;
    std::uint8_t* inside = bytes_.take(kBytePitch + 2 * kFrameBytes);
    const std::array<std::uint8_t*, 2> bytes{inside + kBytePitch,
                                             inside + kBytePitch + kFrameBytes};
    const Rect visible = inWindow(pass.surface.visible().intersection(gathered_));
    std::fill_n(inside, kStateWindowWidth, 0);
    std::fill_n(inside + visible.x, visible.width, 0xff);

    // As if the generation before the first had been the same, and the one before that empty.
    std::array<std::array<UnitSet, kStateWindowRows>, 2> stirred{};
    kernels_->unpack(first_, unpacked, bytes[0], stirred[0].data());
    if (pass.programs.manyStates->fillsEmptySpace || !pass.skipping) stirred[0].fill(~UnitSet{0});
    for (Coord y = 0; y < unpacked.height; ++y) {
        // The cells to either side are read too, and must not lead a look-up out of its table.
        std::uint8_t* row = bytes[0] + y * kBytePitch + unpacked.x;
        row[-1] = row[unpacked.width] = 0;
        std::copy_n(row - 1, unpacked.width + 2, row - 1 + kFrameBytes);
    }

    for (int taken = 1; taken <= generations_; ++taken) {
        const int to = taken % 2;
        const Rect region = inWindow(neededAfter(taken)).intersection(visible);
        stirred[to].fill(0);
        kernels_->lookUp({bytes[1 - to] + region.y * kBytePitch, bytes[to] + region.y * kBytePitch,
                          region.height, unitsUnder(region), &stirred[1 - to][region.y],
                          &stirred[to][region.y], inside},
                         lookup);
        if (!pass.skipping) stirred[to].fill(~UnitSet{0});
        if (taken >= generations_ - 2)
            kernels_->pack(bytes[to], widenedTo(inWindow(work_), kUnitBits), frameOfLate(taken));
    }
    return lateFrames();
}

}  // namespace vida::life::simd
