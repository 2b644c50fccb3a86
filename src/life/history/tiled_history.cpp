#include "life/history/tiled_history.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>
#include <utility>

#include "base/thread_pool.hpp"
#include "life/cell_states.hpp"
#include "life/engine.hpp"
#include "life/history/tile_reading.hpp"

namespace vida::life {
namespace {

constexpr Size kPastTile = TilePast::kSize;
/// Blocks up to this level never straddle two tiles.
constexpr int kHighestLevelInTile = 6;

/// A number that leaves a tile at rest just as `generations` would.
std::uint64_t shortened(const Count& generations) {
    constexpr std::uint64_t kLongEnough = 2 * reachOf(HistoryKind::Age);
    return generations <= kLongEnough ? generations.atMost(kLongEnough)
                                      : kLongEnough + (generations % kAgeSpan).atMost(kAgeSpan);
}

Field occupiedBlocks(const Engine& engine, const Viewport& region) {
    std::vector<Shade> shades(region.blocks.width * region.blocks.height);
    engine.shade(region, shades);
    Field bits{region.blocks};
    const Shade* shade = shades.data();
    for (Coord y = 0; y < bits.height(); ++y)
        for (Coord x = 0; x < bits.width(); ++x)
            bits.row(y)[x >> 6] |= Word{*shade++ != 0} << (x & 63);
    return bits;
}

/// A dying cell goes on ageing, but for the other colourings it is already part of the trail.
Field livingCells(Field cells, const Rule& rule, HistoryKind kind) {
    if (cells.planes() == 1) return cells;
    if (!rule.decays()) return cellsInStates(cells, liveStates(rule));
    Field bits{cells.size()};
    const Coord words = cells.wordsPerRow() * cells.height();
    Word* out = bits.row(0);
    std::copy_n(cells.row(0), words, out);
    for (int plane = 1; plane < cells.planes(); ++plane) {
        const Word* in = cells.row(0, plane);
        for (Coord i = 0; i < words; ++i)
            out[i] = kind == HistoryKind::Age ? out[i] | in[i] : out[i] & ~in[i];
    }
    return bits;
}

/// For blocks larger than a word is wide, the cells of each kind in each square of that side.
using SquareCounts =
    std::array<std::array<std::uint16_t, 4>, TilePast::kRowWords * kPastTile.height / kWordBits>;

SquareCounts countKindsInSquares(const CellKinds& kinds) {
    SquareCounts counts{};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        for (Coord y = 0; y < kPastTile.height; ++y)
            for (Coord word = 0; word < TilePast::kRowWords; ++word)
                counts[y / kWordBits * TilePast::kRowWords + word][kind] +=
                    std::popcount(kinds[kind].row(y)[word]);
    return counts;
}

}  // namespace

Point TiledHistory::anchor() const {
    const Topology& topology = engine().topology();
    return topology.bounded() ? topology.area().corner() : Point{};
}

bool TiledHistory::keeps(Point tileCorner) const {
    return grid_.contains(Point{tileCorner.x / kPastTile.width, tileCorner.y / kPastTile.height});
}

std::size_t TiledHistory::indexOf(Point tileCorner) const {
    return (tileCorner.y / kPastTile.height - grid_.y) * grid_.width +
           tileCorner.x / kPastTile.width - grid_.x;
}

Point TiledHistory::cornerOf(std::size_t index) const {
    const auto place = static_cast<Coord>(index);
    return {(grid_.x + place % grid_.width) * kPastTile.width,
            (grid_.y + place / grid_.width) * kPastTile.height};
}

int TiledHistory::longestPass() const {
    return request().kind == HistoryKind::Age ? kAgeSpan - static_cast<int>(clock_ % kAgeSpan)
                                              : std::numeric_limits<int>::max();
}

TilePast& TiledHistory::wake(Point tileCorner) {
    std::unique_ptr<TilePast>& tile = tiles_[indexOf(tileCorner)];
    if (!tile) tile = std::make_unique<TilePast>(request().kind, clock_);
    tile->sleepUntil(clock_, skimming_);
    return *tile;
}

void TiledHistory::finishPass(const Count& generations) {
    clock_ += shortened(generations);
    newest_ += generations;
}

void TiledHistory::forget() {
    for (auto& tile : tiles_) tile.reset();
    clock_ = 0;
    // A step that ran out of memory has left these as they were.
    engine().recordInto(nullptr);
    skimming_ = false;
}

Status TiledHistory::adopt(const HistoryRequest& before) {
    const auto& [kind, region] = request();
    std::vector<std::pair<Point, std::unique_ptr<TilePast>>> old;
    for (std::size_t index = 0; index < tiles_.size(); ++index)
        if (tiles_[index]) old.emplace_back(cornerOf(index), std::move(tiles_[index]));

    const Point way = region.corner - anchor();
    kept_ = Rect::at({way.x >> region.level, way.y >> region.level}, region.blocks);
    const Point first{floorDiv(kept_.x, kPastTile.width), floorDiv(kept_.y, kPastTile.height)};
    grid_ = Rect::at(first, {ceilDiv(kept_.right(), kPastTile.width) - first.x,
                             ceilDiv(kept_.bottom(), kPastTile.height) - first.y});
    // An engine records whole tiles, so reading must take in as much.
    if (region.level == 0)
        kept_ =
            Rect::at(cornerOf(0), {grid_.width * kPastTile.width, grid_.height * kPastTile.height})
                .intersection(engine().topology().area().from(anchor()));
    tiles_.clear();
    tiles_.resize(grid_.width * grid_.height);
    for (auto& [corner, tile] : old) {
        if (!keeps(corner)) continue;
        tile->sleepUntil(clock_, false);
        if (kind != before.kind) tile->setKind(kind);
        tiles_[indexOf(corner)] = std::move(tile);
    }
    if (kind != before.kind) clock_ = 0;
    return {};
}

Field TiledHistory::readCells() const {
    const auto& [kind, region] = request();
    return region.level > 0
               ? occupiedBlocks(engine(), region)
               : livingCells(engine().read(kept_.moved(anchor())), engine().rule(), kind);
}

void TiledHistory::forEachIndex(const std::function<void(std::size_t, unsigned)>& visit) const {
    constexpr std::size_t kFewestWorthSharing = 8;
    ThreadPool* pool = engine().threadPool();
    if (pool != nullptr && tiles_.size() >= kFewestWorthSharing)
        return pool->forEach(tiles_.size(), visit);
    for (std::size_t index = 0; index < tiles_.size(); ++index) visit(index, 0);
}

void TiledHistory::readTiles(const std::function<void(TilePast&, const TilePast::Plane&)>& take) {
    const Field cells = readCells();
    forEachIndex([&](std::size_t index, unsigned /*thread*/) {
        const Point corner = cornerOf(index);
        const Rect part = kept_.intersection(Rect::at(corner, kPastTile));
        TilePast::Plane plane{};
        if (!part.empty())
            RowPairs{cells.row(part.y - kept_.y), cells.wordsPerRow(),
                     &plane[(part.y - corner.y) * TilePast::kRowWords], TilePast::kRowWords,
                     part.height}
                .copy(part.x - kept_.x, part.x - corner.x, part.width);
        if (tiles_[index] || anyAlive(plane)) take(wake(corner), plane);
    });
    newest_ = engine().generation();
}

Status TiledHistory::look() {
    readTiles([](TilePast& tile, const TilePast::Plane& cells) { tile.replaceNewest(cells); });
    primed_ = false;
    return {};
}

Status TiledHistory::bridge(int spans) {
    const std::uint64_t clock = clock_ + shortened(engine().generation() - newest_);
    readTiles(
        [&](TilePast& tile, const TilePast::Plane& cells) { tile.bridge(cells, spans, clock); });
    clock_ = clock;
    primed_ = false;
    return {};
}

bool TiledHistory::canSkim() const {
    return request().region.level == 0 && engine().canRecord();
}

Result<Count> TiledHistory::stepRecording(const Count& generations, const Stop& stop,
                                          bool skimming) {
    skimming_ = skimming;
    engine().recordInto(this);
    Result<Count> taken = stepCells(generations, stop);
    engine().recordInto(nullptr);
    skimming_ = false;
    return taken;
}

Result<Count> TiledHistory::skim(const Count& generations, const Stop& stop) {
    return primed_ ? stepRecording(generations, stop, true) : record(1, stop);
}

Result<Count> TiledHistory::record(const Count& generations, const Stop& stop) {
    if (primed_ && canSkim()) {
        VIDA_TRY(const Count taken, stepRecording(generations, stop, false));
        if (!taken.isZero() || stop.due()) return taken;
    }
    VIDA_CHECK(advanceCells(1));
    readTiles([](TilePast& tile, const TilePast::Plane& cells) {
        tile.add(true, [&](TilePast::Plane& newest) { newest = cells; });
    });
    ++clock_;
    primed_ = true;
    return Count{1};
}

void TiledHistory::describe(const Viewport& viewport, std::span<std::uint32_t> blocks) const {
    std::ranges::fill(blocks, 0);
    const Point way = viewport.corner - anchor();
    const Rect seen = Rect::at({way.x >> viewport.level, way.y >> viewport.level}, viewport.blocks);
    if (const int level = viewport.level - request().region.level; level > 0)
        return describeBlocks(seen, level, blocks);
    forEachIndex([&](std::size_t index, unsigned /*thread*/) {
        const Point corner = cornerOf(index);
        const Rect part = seen.intersection(Rect::at(corner, kPastTile));
        if (!tiles_[index] || part.empty()) return;
        tiles_[index]->sleepUntil(clock_, false);
        gatherPasts(*tiles_[index], request().kind, part.from(corner),
                    &blocks[(part.y - seen.y) * seen.width + part.x - seen.x], seen.width);
    });
}

void TiledHistory::describeBlocks(const Rect& seen, int level,
                                  std::span<std::uint32_t> blocks) const {
    const auto blockAt = [&](Point cell) {
        return Point{cell.x >> level, cell.y >> level} - seen.corner();
    };
    const Rect all = Rect::at({}, seen.size());
    const ThreadPool* pool = engine().threadPool();
    std::vector<CellKinds> sorted(pool != nullptr ? pool->threads() : 1);
    std::vector<SquareCounts> squares(level > kHighestLevelInTile ? tiles_.size() : 0);
    forEachIndex([&](std::size_t index, unsigned thread) {
        const Point corner = cornerOf(index);
        const Point last = corner + Point{kPastTile.width - 1, kPastTile.height - 1};
        const Rect own = Rect::at(blockAt(corner), {1, 1}).hull(Rect::at(blockAt(last), {1, 1}));
        const Rect part = own.intersection(all);
        if (!tiles_[index] || part.empty()) return;
        tiles_[index]->sleepUntil(clock_, false);
        CellKinds& kinds = sorted[thread];
        sortCells(*tiles_[index], request().kind, known(), kinds);
        if (!squares.empty()) {
            squares[index] = countKindsInSquares(kinds);
            return;
        }
        std::vector<Shade> shades(own.width * own.height);
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            shadeField(kinds[kind], level, own.width, shades);
            for (Coord y = part.y; y < part.bottom(); ++y) {
                const Shade* in = &shades[(y - own.y) * own.width + part.x - own.x];
                std::uint32_t* out = &blocks[y * all.width + part.x];
                for (Coord x = 0; x < part.width; ++x) out[x] |= std::uint32_t{in[x]} << 8 * kind;
            }
        }
    });

    // Here tiles share blocks, so their counts are added up before they are rounded.
    std::map<Point, std::array<std::uint64_t, 4>> counts;
    for (std::size_t index = 0; index < squares.size(); ++index) {
        for (Coord square = 0; square < std::ssize(squares[index]); ++square) {
            const Point block =
                blockAt(cornerOf(index) + Point{square % TilePast::kRowWords * kWordBits,
                                                square / TilePast::kRowWords * kWordBits});
            if (!all.contains(block)) continue;
            auto& sums = counts[block];
            for (std::size_t kind = 0; kind < sums.size(); ++kind)
                sums[kind] += squares[index][square][kind];
        }
    }
    for (const auto& [block, sums] : counts)
        for (std::size_t kind = 0; kind < sums.size(); ++kind)
            blocks[block.y * all.width + block.x] |= std::uint32_t{shadeOf(sums[kind], level)}
                                                     << 8 * kind;
}

}  // namespace vida::life
