#include "life/engines/simd/engine.hpp"

#include <algorithm>
#include <limits>
#include <new>

#include "base/system/system.hpp"
#include "life/engines/simd/pass_scheduler.hpp"
#include "life/engines/simd/simd.hpp"
#include "life/engines/simd/survey.hpp"
#include "life/room_for_rule.hpp"

namespace vida::life::simd {
namespace {

class SimdEngine final : public Engine {
public:
    SimdEngine(const Topology& topology, const Rule& rule, const Options& options)
        : Engine{topology, rule},
          kernels_{options.kernels},
          surface_{topology},
          tiles_{surface_.area().size(), rule.states(), options.memoryLimit},
          pool_{options.threads},
          scheduler_{surface_, tiles_, kernels_, pool_, rule, options.skipping, options.backend},
          survey_{tiles_, kernels_, pool_} {}

    [[nodiscard]] std::string_view name() const override { return "simd"; }
    [[nodiscard]] std::uint64_t stride() const override { return scheduler_.longestPass(); }

    Status prepare() override {
        scheduler_.prepare();
        return {};
    }

    [[nodiscard]] Field read(const Rect& region) const override {
        Field cells{region.size(), tiles_.planes()};
        if (!region.empty()) tiles_.copyTo(region.from(surface_.origin()), bitmapOf(cells, {}), {});
        return cells;
    }

    void clearCells() override { tiles_.clear(); }

    Status fillCells(const Soup& soup, const Rect& worldRegion) override {
        const Rect region = worldRegion.from(surface_.origin());
        const bool blank = soup.threshold() == 0;
        const auto tooLarge = [&] {
            return fail("out of memory for a soup of {}x{} cells; use a smaller one", region.width,
                        region.height);
        };
        if (!blank && !tiles_.couldCover(region)) return tooLarge();
        try {
            if (!blank)
                forEachTileCorner(region, [&](Point corner) {
                    Tile& tile = tiles_.obtain(corner);
                    tile.cells.hold(region.intersection(tile.area()), surface_.area());
                });
            const std::vector<Tile*> tiles = beginEdit(region);
            pool_.forEach(tiles.size(), [&](std::size_t index, unsigned /*thread*/) {
                Tile& tile = *tiles[index];
                const Rect part = region.intersection(tile.area());
                Field cells = soup.field(part.from(region.corner()));
                cells.limitStates(rule().states());
                tile.cells.write(bitmapOf(cells, part.corner()), part);
            });
        } catch (const std::bad_alloc&) {
            tiles_.dropUnused();
            return tooLarge();
        }
        return {};
    }

    Status loadCells(const Content& content) override {
        if (const auto* cells = std::get_if<Cells>(&content)) {
            try {
                if (editInto(*cells)) return {};
            } catch (const std::bad_alloc&) {  // There may be room once the old cells are gone.
            }
        }
        return Engine::loadCells(content);
    }

    [[nodiscard]] Count population() const override { return survey_.population(); }

    [[nodiscard]] Result<Rect> bounds() const override {
        const Rect box = survey_.bounds();
        return box.empty() ? Rect{} : box.moved(surface_.origin());
    }

    [[nodiscard]] Content snapshot() const override {
        std::vector<const Tile*> tiles;
        tiles_.forEach([&](const Tile& tile) { tiles.push_back(&tile); });
        Cells cells;
        const Point origin = surface_.origin();
        if (Cells::tileOf(origin) != origin) {
            for (const Tile* tile : tiles) {
                const Rect box = tile->cells.box();
                if (!box.empty()) cells.write(tile->cells.read(box), box.corner() + origin);
            }
            return cells;
        }
        // Each tile is then a whole number of the snapshot's, which are quickest put in order.
        constexpr Coord kSide = Cells::kTileSide;
        std::ranges::sort(tiles, {}, &Tile::corner);
        for (auto first = tiles.begin(); first != tiles.end();) {
            const auto end = std::find_if(first, tiles.end(), [&](const Tile* tile) {
                return tile->corner.y != (*first)->corner.y;
            });
            for (Coord y = 0; y < kTileHeight; y += kSide)
                for (const Tile* tile : std::span{first, end})
                    for (Coord x = 0; x < kTileWidth; x += kSide) {
                        const Rect square = Rect{x, y, kSide, kSide}.moved(tile->corner);
                        if (!square.intersection(tile->cells.held()).empty())
                            cells.putTile(origin + square.corner(), tile->cells.read(square));
                    }
            first = end;
        }
        return cells;
    }

    void shade(const Viewport& viewport, std::span<Shade> shades) const override {
        survey_.shade({viewport.corner - surface_.origin(), viewport.blocks, viewport.level},
                      shades);
    }

    [[nodiscard]] bool canRecord() const override { return rule().decays(); }
    void recordInto(TiledHistory* history) override { scheduler_.recordInto(history); }
    [[nodiscard]] ThreadPool* threadPool() const override { return &pool_; }

private:
    Status changeRule(const Rule& next) override {
        VIDA_CHECK(checkRoomForRule(topology(), next));
        scheduler_.setRule(next);
        return {};
    }

    Result<Count> step(const Count& generations, const Stop& stop) override {
        try {
            return scheduler_.step(generations, generation().isOdd(), stop);
        } catch (const OverLimit&) {
            const auto mebibytes = tiles_.memoryLimit() >> 20;
            return topology().bounded()
                       ? fail("out of memory: the pattern has outgrown {} MiB; use a smaller field",
                              mebibytes)
                       : fail("out of memory: the pattern has outgrown {} MiB; raise --memory",
                              mebibytes);
        }
    }

    Status store(const Field& cells, Point worldCorner) override {
        const Rect region = Rect::at(worldCorner - surface_.origin(), cells.size());
        const ConstBitmap source = bitmapOf(cells, region.corner());
        try {
            forEachTileCorner(region, [&](Point corner) {
                const Rect part = region.intersection(Rect::at(corner, {kTileWidth, kTileHeight}));
                if (const Rect box = occupiedBox(source, part); !box.empty())
                    tiles_.obtain(corner).cells.hold(box, surface_.area());
            });
        } catch (const std::bad_alloc&) {
            tiles_.dropUnused();
            throw;
        }
        for (Tile* tile : beginEdit(region)) tile->cells.write(source, region);
        return {};
    }

    /// Changes only what differs, so that ash sleeps on when a run goes back to a checkpoint. The
    /// tiles that it empties stay awake for a pass, so it declines where memory is short.
    bool editInto(const Cells& cells) {
        constexpr Size kSquare{Cells::kTileSide, Cells::kTileSide};
        const Point origin = surface_.origin();
        for (const auto& [corner, square] : cells.tiles())
            forEachTileCorner(Rect::at(corner - origin, kSquare).intersection(surface_.limits()),
                              [this](Point each) { tiles_.obtain(each); });
        if (!tiles_.couldSpread() && !tiles_.couldCover(surface_.area())) return false;
        std::vector<std::pair<Tile*, Rect>> edits;
        tiles_.forEach([&](Tile& tile) { edits.emplace_back(&tile, Rect{}); });
        pool_.forEach(edits.size(), [&](std::size_t index, unsigned /*thread*/) {
            auto& [tile, edited] = edits[index];
            const Rect part = tile->area().intersection(surface_.limits());
            Field wanted = cells.read(part.moved(origin));
            if (part != tile->area()) wanted = wanted.cropped(tile->area().from(part.corner()));
            wanted.limitStates(rule().states());
            const Rect area = tile->area();
            const ConstBitmap source = bitmapOf(wanted, area.corner());
            edited = tile->cells.withWhole(area.corner(), [&](const Field& old) {
                return differenceBox(source, bitmapOf(old, area.corner()), area);
            });
            tile->cells.holdLife(source, edited, surface_.area());
            tile->cells.write(source, edited);
        });
        for (const auto& [tile, edited] : edits)
            if (!edited.empty()) tiles_.noteEdit(*tile, edited);
        return true;
    }

    /// The existing tiles under `region`, each told that it is about to change.
    std::vector<Tile*> beginEdit(const Rect& region) {
        std::vector<Tile*> tiles;
        tiles_.forEachIn(region,
                         [&](const Tile& tile) { tiles.push_back(&tiles_.obtain(tile.corner)); });
        for (Tile* tile : tiles) tiles_.noteEdit(*tile, region);
        return tiles;
    }

    Kernels kernels_;
    Surface surface_;
    Tiles tiles_;
    mutable ThreadPool pool_;
    PassScheduler scheduler_;
    mutable Survey survey_;
};

}  // namespace

std::size_t defaultMemoryLimit() {
    constexpr std::uint64_t kUnlimited = std::numeric_limits<std::size_t>::max();
    const std::uint64_t physical = physicalMemoryBytes();
    return physical == 0 ? kUnlimited : std::min(physical / 4 * 3, kUnlimited);
}

std::unique_ptr<Engine> makeEngine(const Topology& topology, const Rule& rule,
                                   const Options& options) {
    return std::make_unique<SimdEngine>(topology, rule, options);
}

Result<std::unique_ptr<Engine>> makeSimdEngine(const Topology& topology, const Rule& rule,
                                               unsigned threads, std::size_t memoryBytes,
                                               bool skipping) {
    VIDA_CHECK(checkRoomForRule(topology, rule));
    return makeEngine(topology, rule,
                      {.threads = threads,
                       .memoryLimit = std::min(memoryBytes, defaultMemoryLimit()),
                       .skipping = skipping});
}

std::string simdTarget() {
    return supportedKernels().front().name;
}

}  // namespace vida::life::simd
