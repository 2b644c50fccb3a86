#include "life/engines/simd/pass.hpp"

#include <algorithm>

namespace vida::life::simd {
namespace {

/// A mirrored or turned patch, onto dead cells. Only the margins of a twisted field have them.
void copyTurned(const Tiles& tiles, const Patch& patch, const Bitmap& to) {
    const Rect source = patch.source();
    Field cells{source.size(), to.planes};
    tiles.copyTo(source, bitmapOf(cells, {}), {});
    const Coord rowBits = cells.wordsPerRow() * kWordBits;
    const auto stride = static_cast<std::size_t>(patch.across.y * rowBits + patch.across.x);
    const Coord left = patch.seen.x - to.origin.x;
    for (int plane = 0; plane < to.planes; ++plane) {
        const Word* from = cells.row(0, plane);
        for (Coord y = 0; y < patch.seen.height; ++y) {
            const Point start = patch.sourceOf(0, y) - source.corner();
            auto bit = static_cast<std::size_t>(start.y * rowBits + start.x);
            Word* row = to.row(patch.seen.y + y, plane);
            for (Coord x = left; x < left + patch.seen.width;) {
                Word& word = row[x / kWordBits];
                Word bits = 0;
                for (const Coord end = std::min(left + patch.seen.width, (x | 63) + 1); x < end;
                     ++x, bit += stride)
                    bits |= (from[bit / 64] >> bit % 64 & 1) << (x & 63);
                word |= bits;
            }
        }
    }
}

}  // namespace

void gatherCells(const Pass& pass, const Rect& region, const Bitmap& frame) {
    for (int plane = 0; plane < frame.planes; ++plane)
        std::fill_n(frame.row(region.y, plane), region.height * frame.rowWords, 0);
    pass.surface.forEachPatch(region, [&](const Patch& patch) {
        if (patch.upright())
            pass.tiles.copyTo(patch.source(), frame, patch.seen.corner());
        else
            copyTurned(pass.tiles, patch, frame);
    });
}

void prepareSpare(Tile& tile) {
    if (tile.spare.held().empty() || tile.spare.held() != tile.cells.held())
        tile.spare = tile.cells;
    else if (!tile.work.contains(tile.stale))
        tile.spare.write(tile.cells, tile.stale);
    tile.stale = tile.work;
}

void noteActivity(const Pass& pass, Tile& tile, const Activity& found) {
    const Activity& old = tile.activity;
    Activity& next = tile.nextActivity;
    next = pass.skipping ? found : Activity{tile.work, tile.work};
    if (!pass.skipping) return;
    if (pass.programs.alternates) next.changed = next.changed.hull(tile.spare.box(tile.work));
    if (pass.generations == 1)
        next.restless = tile.nearRestless ? next.changed.hull(old.changed) : Rect{};
    else if (!tile.work.contains(old.changed))  // What blinks outside the work goes on blinking.
        next.changed = next.changed.hull(old.changed);
}

void writeBack(const Pass& pass, Tile& tile, const LastGenerations& cells) {
    prepareSpare(tile);
    tile.spare.holdLife(cells.last, tile.work, pass.surface.area());
    tile.spare.write(cells.last, tile.work);

    Activity found;
    const auto difference =
        cells.last.rowWords == kLineWords ? pass.kernels.differenceInLines : differenceBox;
    if (pass.skipping) found.changed = difference(cells.last, cells.oneAgo, tile.work);
    if (pass.skipping && pass.generations > 1)
        found.restless = difference(cells.last, cells.twoAgo, tile.work);
    noteActivity(pass, tile, found);
}

}  // namespace vida::life::simd
