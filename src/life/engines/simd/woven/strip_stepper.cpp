#include "life/engines/simd/woven/strip_stepper.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace vida::life::simd {

void StripStepper::advance(const Pass& pass, const Strip& strip) {
    layOut(pass, strip);
    const int length = pass.generations;
    auto tiles = std::span{strip.tiles};
    // `top` and `bottom` are a band's rows in the last generation. Earlier generations are further
    // down, and the first bands only fill the pipeline.
    for (Coord top = work_.y - 2 * length, bottom = 0; top < work_.bottom(); top = bottom) {
        bottom = std::min(work_.bottom(), (top | (bandRows_ - 1)) + 1);
        rewind(pass, top);
        takeIn(pass, top + length, bottom - top);
        const Coord firstKept = std::max(top, work_.y);
        const auto inRow = [firstKept](const Tile* tile) { return tile->corner.y <= firstKept; };
        const auto row = tiles.first(std::ranges::partition_point(tiles, inRow) - tiles.begin());
        foresee(pass, row, top, bottom);
        for (int taken = 1; taken <= length - 2; ++taken) {
            const Coord lead = length - taken;
            const Coord first = std::max(top + lead, work_.y - lead);
            if (first >= bottom + lead) break;
            Word* rows = wovenRow(taken, first);
            step(pass, taken, rows, rows, first, bottom + lead - first);
            prefetcher_.fetchShare(length - 1 - taken);
        }
        if (bottom <= work_.y) continue;

        finish(pass, row, firstKept, bottom - firstKept);
        if (bottom != work_.bottom() && bottom % kTileHeight != 0) continue;
        for (Tile* tile : row) noteActivity(pass, *tile, Activity{tile->nextActivity});
        if (kernel_->layout.steady)
            recorder_.skim(*pass.history, pass.kernels, row, length, skimmed_.steady,
                           skimmed_.oneAgo, skimmed_.last);
        tiles = tiles.subspan(row.size());
    }
}

void StripStepper::layOut(const Pass& pass, const Strip& strip) {
    // A band and the rows that it reads stay within a first-level cache of 32 KiB.
    constexpr Coord kBandWords = 3072;
    constexpr Coord kMostBandRows = 64;
    constexpr Coord kBandsBetweenRewinds = 8;
    static_assert(kTileHeight % kMostBandRows == 0, "a band lies within one row of tiles");

    kernel_ = strip.kernel;
    work_ = workOf(strip.tiles);
    const RowLayout& layout = kernel_->layout;
    const Coord line = layout.weave.words();
    const auto fitting = static_cast<Coord>(std::bit_floor(Word(kBandWords / layout.words())));
    // Short bands cost more to copy in and out, so rows of many planes are left to the second-level
    // cache. It keeps up with AVX2, but would have to be three times as quick for AVX-512.
    const Coord fewestRows = layout.weave.phaseWords == kAvx2.words ? 32 : 8;
    bandRows_ = std::clamp(fitting, fewestRows, kMostBandRows);
    walled_ = !pass.surface.visible().contains(work_.grown(pass.generations));
    wovenRows_ =
        2 * pass.generations + std::max(kBandsBetweenRewinds * bandRows_, 2 * kMostBandRows);
    firstRow_ = work_.y - pass.generations;

    const int planes = layout.cellPlanes;
    const Coord skimmedLines = layout.steady ? (2 * planes + 1) * kTileHeight : 0;
    Word* next =
        memory_.take((wovenRows_ + 2 * bandRows_ + 2) * layout.words() +
                     ((planes + 1) * bandRows_ + skimmedLines + 3) * line + kernel_->spillWords);
    const auto take = [&next](Coord words) { return std::exchange(next, next + words); };
    const auto takeBitmap = [&](Coord rows, int count) {
        return Bitmap{take(count * rows * line), {strip.left, 0}, line, rows * line, count};
    };
    woven_ = take(wovenRows_ * layout.words());
    oneAgo_ = take((bandRows_ + 2) * layout.words());
    last_ = take(bandRows_ * layout.words());
    lines_ = take(3 * line);
    plain_ = takeBitmap(bandRows_, planes + 1);
    plain_.planes = planes;
    if (layout.steady)
        skimmed_ = {takeBitmap(kTileHeight, 1), takeBitmap(kTileHeight, planes),
                    takeBitmap(kTileHeight, planes)};
    spills_ = next;

    for (Tile* tile : strip.tiles) {
        prepareSpare(*tile);
        tile->nextActivity = {};
    }
}

Word* StripStepper::wovenRow(int taken, Coord y) const {
    return woven_ + (y - taken - firstRow_) * kernel_->layout.words();
}

void StripStepper::rewind(const Pass& pass, Coord top) {
    const Coord length = pass.generations;
    if (top + length + bandRows_ - firstRow_ <= wovenRows_) return;
    std::copy(wovenRow(0, top - length), wovenRow(0, top + length), woven_);
    firstRow_ = top - length;
}

void StripStepper::takeIn(const Pass& pass, Coord top, Coord rows) {
    const RowLayout& layout = kernel_->layout;
    plain_.origin.y = top;
    const Rect band{plain_.origin.x, top, layout.weave.cells(), rows};
    const Rect needed = widenedTo(
        {work_.x - pass.generations, top, work_.width + 2 * pass.generations, rows}, kUnitBits);
    // What reaches past one end of a row that goes round the world is at the other.
    gatherCells(pass, band.contains(needed) ? needed : band, plain_);
    if (layout.cellPlanes > 1) {
        Bitmap marks = plain_;
        marks.words = plain_.row(top, layout.markPlane());
        pass.kernels.markAlive(plain_, marks, band);
    }
    const Coord line = layout.weave.words();
    Word* woven = wovenRow(0, top);
    for (int plane = 0; plane <= layout.markPlane(); ++plane)
        weaver_.weave(layout.weave,
                      {plain_.row(top, plane), line, woven + plane * line, layout.words(), rows});
    for (Coord y = 0; y < rows && layout.steady; ++y)
        std::fill_n(woven + y * layout.words() + layout.steadyPlane() * line, line, ~Word{0});
}

void StripStepper::foresee(const Pass& pass, std::span<Tile* const> tiles, Coord top,
                           Coord bottom) {
    const Coord length = pass.generations;
    const Rect written = work_.intersection({work_.x, top, work_.width, bottom - top});
    const Rect read{work_.x - length, bottom + length, work_.width + 2 * length, bandRows_};
    prefetcher_.clear();
    pass.tiles.forEachIn(read, [&](const Tile& tile) { prefetcher_.add(tile.cells, read); });
    for (const Tile* tile : tiles) prefetcher_.add(tile->spare, written);
}

void StripStepper::step(const Pass& pass, int taken, const Word* from, Word* to, Coord top,
                        Coord rows) const {
    kernel_->byParity[(taken + (pass.startsOdd ? 0 : 1)) % 2](from, to, rows, spills_);
    if (walled_) keepWalls(pass.surface.visible(), to, top, rows);
}

// Nothing of range 1 can be seen through the line of cells just outside a wall, if that stays dead.
void StripStepper::keepWalls(const Rect& inside, Word* woven, Coord top, Coord rows) const {
    const Weave weave = kernel_->layout.weave;
    const Coord rowWords = kernel_->layout.words();
    Word* marks = woven + kernel_->layout.markPlane() * weave.words();
    for (const Coord y : {inside.y - 1, inside.bottom()})
        if (y >= top && y < top + rows) std::fill_n(marks + (y - top) * rowWords, weave.words(), 0);
    for (const Coord wall : {inside.x - 1, inside.right()}) {
        const Coord x = wall - plain_.origin.x;
        if (x < 0 || x >= weave.cells()) continue;
        const Coord bit = x / weave.phases;
        Word* word = marks + x % weave.phases * weave.phaseWords + bit / kWordBits;
        const Word keep = ~(Word{1} << bit % kWordBits);
        for (Coord y = 0; y < rows; ++y) word[y * rowWords] &= keep;
    }
}

void StripStepper::finish(const Pass& pass, std::span<Tile* const> tiles, Coord top, Coord rows) {
    const RowLayout& layout = kernel_->layout;
    const int length = pass.generations;
    step(pass, length - 1, wovenRow(length - 2, top - 2), oneAgo_, top - 1, rows + 2);
    step(pass, length, oneAgo_, last_, top, rows);
    const Word* oneAgo = oneAgo_ + layout.words();

    plain_.origin.y = top;
    if (layout.steady) {
        for (Bitmap* each : {&skimmed_.steady, &skimmed_.oneAgo, &skimmed_.last})
            each->origin.y = top - floorMod(top, kTileHeight);
        unweave(last_, layout.steadyPlane(), skimmed_.steady, top, rows);
        unweave(oneAgo, 0, skimmed_.oneAgo, top, rows);
    }
    const Bitmap& cells = layout.steady ? skimmed_.last : plain_;
    unweave(last_, 0, cells, top, rows);

    // The boxes of activity take in the whole height of a band. They are allowed to be too large.
    const Coord line = layout.weave.words();
    ConstBitmap changed;
    ConstBitmap restless;
    if (pass.skipping) {
        changed = differences(last_, oneAgo, top, rows, lines_ + line);
        restless = differences(last_, wovenRow(length - 2, top), top, rows, lines_ + 2 * line);
    }
    for (Tile* tile : tiles) {
        const Rect part = tile->work.intersection({work_.x, top, work_.width, rows});
        if (part.empty()) continue;
        tile->spare.holdLife(cells, part, pass.surface.area());
        tile->spare.write(cells, part);
        if (!pass.skipping) continue;
        const auto extend = [&](Rect& box, const ConstBitmap& columns) {
            const Rect found = occupiedBox(columns, {part.x, top, part.width, 1});
            box = box.hull({found.x, part.y, found.width, part.height});
        };
        extend(tile->nextActivity.changed, changed);
        extend(tile->nextActivity.restless, restless);
    }
}

ConstBitmap StripStepper::differences(const Word* a, const Word* b, Coord top, Coord rows,
                                      Word* line) const {
    const RowLayout& layout = kernel_->layout;
    const Coord words = layout.weave.words();
    std::fill_n(lines_, words, 0);
    for (Coord at = 0; at < layout.cellPlanes * words; at += words)
        weaver_.markDifferences(layout.weave, a + at, b + at, rows, layout.words(), lines_);
    weaver_.unweave(layout.weave, {lines_, words, line, words, 1});
    return {line, {plain_.origin.x, top}, words, words};
}

void StripStepper::unweave(const Word* woven, int firstPlane, const Bitmap& to, Coord top,
                           Coord rows) const {
    const RowLayout& layout = kernel_->layout;
    for (int plane = 0; plane < to.planes; ++plane)
        weaver_.unweave(layout.weave, {woven + (firstPlane + plane) * to.rowWords, layout.words(),
                                       to.row(top, plane), to.rowWords, rows});
}

}  // namespace vida::life::simd
