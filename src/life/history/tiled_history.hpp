#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "life/history/history.hpp"
#include "life/history/tile_past.hpp"

namespace vida::life {

/// A history in main memory, which serves any engine: it steps one generation at a time and reads
/// the cells. An engine that `canRecord` writes into the tiles itself, as it steps.
///
/// Tiles are laid from where a Viewport's blocks are counted, and places here count from there too.
class TiledHistory final : public History {
public:
    explicit TiledHistory(Engine& engine) : History{engine} {}

    void describe(const Viewport& viewport, std::span<std::uint32_t> blocks) const override;
    void describeColumns(const Viewport& viewport, std::span<Column> columns) const override;

    // The rest is for the engine, between `recordInto(this)` and `recordInto(nullptr)`. A pass is
    // some generations that it takes at once.

    /// Whether a pass may use TilePast::skim.
    [[nodiscard]] bool skimming() const { return skimming_; }
    /// A longer pass that changes anything would cross the end of a span.
    [[nodiscard]] int longestPass() const;
    [[nodiscard]] bool keeps(Point tileCorner) const;
    /// A tile that is kept, as it is before the pass. Threads may ask for different ones at once.
    TilePast& wake(Point tileCorner);
    void finishPass(const Count& generations);

private:
    void forget() override;
    Status adopt(const HistoryRequest& before) override;
    Status look() override;
    Result<Count> record(const Count& generations, const Stop& stop) override;
    Status bridge(int spans) override;
    [[nodiscard]] bool canSkim() const override;
    Result<Count> skim(const Count& generations, const Stop& stop) override;

    [[nodiscard]] Point anchor() const;
    [[nodiscard]] std::size_t indexOf(Point tileCorner) const;
    [[nodiscard]] Point cornerOf(std::size_t index) const;
    /// A bit for each cell that is kept.
    [[nodiscard]] Field readCells() const;
    /// Calls `take(tile, cells)` with the present cells of each tile that has ever had any.
    void readTiles(const std::function<void(TilePast&, const TilePast::Plane&)>& take);
    /// Calls `visit(index, thread)` for each place in `tiles_`, on the engine's threads.
    void forEachIndex(const std::function<void(std::size_t, unsigned)>& visit) const;
    Result<Count> stepRecording(const Count& generations, const Stop& stop, bool skimming);
    void describeBlocks(const Rect& seen, int level, std::span<std::uint32_t> blocks) const;

    /// In blocks of the region's level.
    Rect kept_;
    /// In tiles.
    Rect grid_;
    /// In reading order; null where nothing has lived.
    std::vector<std::unique_ptr<TilePast>> tiles_;
    /// Counts generations from the start of some span. A long leap is cut short in it.
    std::uint64_t clock_ = 0;
    Count newest_;
    /// Whether the last two generations are both true, as they must be if tiles are to sleep.
    bool primed_ = false;
    bool skimming_ = false;
};

}  // namespace vida::life
