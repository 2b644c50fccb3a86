#include "life/engines/simd/recorder.hpp"

#include <algorithm>
#include <optional>

namespace vida::life::simd {
namespace {

static_assert(TilePast::kSize == Size{kTileWidth, kTileHeight});

void copyWork(const ConstBitmap& from, const Tile& tile, TilePast::Plane& to) {
    blit(from, tile.work, {to.data(), tile.corner, TilePast::kRowWords, TilePast::kWords},
         tile.work.corner());
}

}  // namespace

bool Recorder::begin(TiledHistory& history, const Kernels& kernels, std::span<Tile* const> group,
                     const Rect& work, const Bitmap& layout, int generations) {
    kept_.clear();
    for (const Tile* tile : group)
        if (history.keeps(tile->corner)) kept_.push_back({tile, &history.wake(tile->corner)});
    if (kept_.empty()) return false;

    kernels_ = &kernels;
    work_ = work;
    generations_ = generations;
    dyingCellsLive_ = history.request().kind == HistoryKind::Age;
    skimming_ = history.skimming() && generations > 1;
    const Coord words = work.height * layout.rowWords;
    steady_ = {memory_.take(3 * words), {layout.origin.x, work.y}, layout.rowWords, words};
    merged_ = {steady_, steady_};
    merged_[0].words += words;
    merged_[1].words += 2 * words;
    if (skimming_) fillRows(steady_);
    return true;
}

void Recorder::fillRows(const Bitmap& plane) const {
    std::fill_n(plane.row(work_.y), work_.height * plane.rowWords, ~Word{0});
}

ConstBitmap Recorder::livingCells(const Generation& generation, const Bitmap& room) {
    if (!dyingCellsLive_ || generation.cells.planes == 1) return generation.alive;
    fillRows(room);
    kernels_->keepOccupied(generation.cells, room, work_);
    return room;
}

void Recorder::take(const Generation& generation) {
    if (skimming_) return kernels_->keepOccupied(generation.cells, steady_, work_);
    const ConstBitmap living = livingCells(generation, merged_[0]);
    for (const KeptTile& kept : kept_)
        kept.past->add(kept.tile->work == kept.tile->area(),
                       [&](TilePast::Plane& newest) { copyWork(living, *kept.tile, newest); });
}

void Recorder::finish(const Generation& beforeLast, const Generation& last) {
    if (!skimming_) return;
    std::optional<std::array<ConstBitmap, 2>> living;
    for (const KeptTile& kept : kept_) {
        const Tile& tile = *kept.tile;
        kept.past->skim(
            generations_, tile.work == tile.area(),
            [&](TilePast::Plane& steady, TilePast::Plane& older, TilePast::Plane& newest) {
                copyWork(steady_, tile, steady);
                // The other two stand in for what the next pass skips, and it may skip nothing.
                const Rect& restless = tile.nextActivity.restless;
                if (!restless.empty() && restless.grown(1).contains(tile.area())) return;
                if (!living)
                    living = {livingCells(beforeLast, merged_[0]), livingCells(last, merged_[1])};
                copyWork((*living)[0], tile, older);
                copyWork((*living)[1], tile, newest);
            });
    }
}

void Recorder::skim(TiledHistory& history, const Kernels& kernels, std::span<Tile* const> group,
                    int generations, const Bitmap& steady, const ConstBitmap& beforeLast,
                    const ConstBitmap& last) {
    if (!begin(history, kernels, group, workOf(group), steady, generations)) return;
    steady_ = steady;
    // Only Age skims, and it reads the marks only where they are the cells.
    finish({beforeLast, beforeLast}, {last, last});
}

}  // namespace vida::life::simd
