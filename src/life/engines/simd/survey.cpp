#include "life/engines/simd/survey.hpp"

#include <algorithm>
#include <numeric>

namespace vida::life::simd {
namespace {

/// The blocks of a viewport that `cells` touches, counted from its first and not clipped. At high
/// levels a viewport is wider than a Coord can say, so comparisons are made in blocks.
Rect blocksUnder(const Rect& cells, const Viewport& viewport) {
    const int level = viewport.level;
    const Point first{cells.x >> level, cells.y >> level};
    return {first.x - (viewport.corner.x >> level), first.y - (viewport.corner.y >> level),
            ((cells.right() - 1) >> level) - first.x + 1,
            ((cells.bottom() - 1) >> level) - first.y + 1};
}

/// Adds the cells of a counted tile to `counts`, which covers the blocks of `strip`.
void addTile(const Tile& tile, const Viewport& viewport, const Rect& strip,
             std::span<std::uint64_t> counts) {
    const auto blockOf = [&](Point cell) {
        return blocksUnder(Rect::at(cell, {1, 1}), viewport).corner() - strip.corner();
    };
    const TileSummary& summary = tile.summary;
    if (const Point block = blockOf(summary.box.corner());
        blocksUnder(summary.box, viewport).size() == Size{1, 1}) {
        counts[block.y * strip.width + block.x] += summary.population;
        return;
    }
    std::array<Coord, kSquaresAcross> columns{};
    for (Coord x = 0; x < kSquaresAcross; ++x)
        columns[x] = blockOf(tile.corner + Point{x * kSquareSide, 0}).x;
    const auto first = std::ranges::lower_bound(columns, 0) - columns.begin();
    const auto end = std::ranges::lower_bound(columns, strip.width) - columns.begin();
    for (Coord y = 0; y < kSquaresDown; ++y) {
        const Coord row = blockOf(tile.corner + Point{0, y * kSquareSide}).y;
        if (row < 0 || row >= strip.height) continue;
        for (auto x = first; x < end; ++x)
            counts[row * strip.width + columns[x]] += summary.squares[y * kSquaresAcross + x];
    }
}

}  // namespace

template <class Visit>
void Survey::share(const std::vector<const Tile*>& tiles, const Visit& visit) {
    constexpr std::size_t kEach = 16;
    pool_.forEach((tiles.size() + kEach - 1) / kEach, [&](std::size_t part, unsigned /*thread*/) {
        for (std::size_t i = part * kEach; i < std::min(tiles.size(), (part + 1) * kEach); ++i)
            visit(*tiles[i]);
    });
}

void Survey::count() {
    std::vector<const Tile*> changed;
    for (const Tile* tile : chosen_)
        if (!tile->counted) changed.push_back(tile);
    share(changed, [this](const Tile& tile) {
        TileSummary& summary = tile.summary;
        // The kernel needs a whole tile, and is quick enough to repay making one from all but a
        // scrap.
        if (const Rect& held = tile.cells.held();
            16 * held.width * held.height <= kTileWidth * kTileHeight)
            tile.cells.countSquares(tile.corner, summary.squares);
        else
            tile.cells.withWhole(tile.corner, [&](const Field& cells) {
                kernels_.countSquares(bitmapOf(cells, tile.corner), summary.squares.data());
            });
        summary.population =
            std::accumulate(summary.squares.begin(), summary.squares.end(), std::uint64_t{0});
        summary.box = summary.population == 0 ? Rect{} : tile.cells.box();
        tile.counted = true;
    });
}

void Survey::countAll() {
    chosen_.clear();
    tiles_.forEach([this](const Tile& tile) { chosen_.push_back(&tile); });
    count();
}

std::uint64_t Survey::population() {
    countAll();
    std::uint64_t total = 0;
    for (const Tile* tile : chosen_) total += tile->summary.population;
    return total;
}

Rect Survey::bounds() {
    countAll();
    Rect box;
    for (const Tile* tile : chosen_) box = box.hull(tile->summary.box);
    return box;
}

void Survey::shade(const Viewport& viewport, std::span<Shade> shades) {
    std::ranges::fill(shades, 0);
    chosen_.clear();
    if (viewport.level < kSquareLevel)
        shadeFromCells(viewport, shades);
    else
        shadeFromSummaries(viewport, shades);
}

void Survey::shadeFromCells(const Viewport& viewport, std::span<Shade> shades) {
    tiles_.forEachIn(viewport.cells(), [this](const Tile& tile) { chosen_.push_back(&tile); });
    share(chosen_, [&](const Tile& tile) {
        const Rect blocks = blocksUnder(tile.area(), viewport);
        std::vector<Shade> own(blocks.width * blocks.height);
        tile.cells.withWhole(tile.corner, [&](const Field& cells) {
            shadeField(cells, viewport.level, blocks.width, own);
        });
        const Rect seen = blocks.intersection(Rect::at({}, viewport.blocks));
        for (Coord y = seen.y; y < seen.bottom(); ++y)
            std::copy_n(&own[(y - blocks.y) * blocks.width + seen.x - blocks.x], seen.width,
                        &shades[y * viewport.blocks.width + seen.x]);
    });
}

void Survey::shadeFromSummaries(const Viewport& viewport, std::span<Shade> shades) {
    const Rect all = Rect::at({}, viewport.blocks);
    tiles_.forEach([&](const Tile& tile) {
        if (!blocksUnder(tile.area(), viewport).intersection(all).empty()) chosen_.push_back(&tile);
    });
    count();

    // Tiles may share a block, so the threads divide the viewport instead.
    constexpr Coord kStripRows = 16;
    std::vector<std::vector<const Tile*>> strips(ceilDiv(all.height, kStripRows));
    for (const Tile* tile : chosen_) {
        if (tile->summary.population == 0) continue;
        const Rect blocks = blocksUnder(tile->summary.box, viewport).intersection(all);
        for (Coord strip = blocks.y / kStripRows; strip * kStripRows < blocks.bottom(); ++strip)
            strips[strip].push_back(tile);
    }
    pool_.forEach(strips.size(), [&](std::size_t index, unsigned /*thread*/) {
        if (strips[index].empty()) return;
        const Rect strip =
            all.intersection({0, static_cast<Coord>(index) * kStripRows, all.width, kStripRows});
        std::vector<std::uint64_t> counts(strip.width * strip.height);
        for (const Tile* tile : strips[index]) addTile(*tile, viewport, strip, counts);
        std::ranges::transform(
            counts, shades.begin() + strip.y * strip.width,
            [level = viewport.level](std::uint64_t count) { return shadeOf(count, level); });
    });
}

}  // namespace vida::life::simd
