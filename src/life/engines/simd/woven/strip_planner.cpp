#include "life/engines/simd/woven/strip_planner.hpp"

#include <algorithm>
#include <map>

namespace vida::life::simd {
namespace {

/// The cheapest way to step a row of tiles, from one of them on.
struct RowChoice {
    double cost = 0;
    /// For the first piece: null for a window, and the tile after its last.
    const StripKernel* kernel = nullptr;
    std::size_t end = 0;
};

class StripPlanner {
public:
    StripPlanner(const PassCosts& costs, const Surface& surface)
        : costs_{costs}, left_{surface.area().x} {
        const Topology& topology = surface.topology();
        if (topology.edges != Edges::Wrap || topology.shift.y != 0) return;
        for (const StripKernel& kernel : costs.kernels)
            if (kernel.layout.weave.cells() == topology.size.width) round_ = &kernel;
    }

    void addRow(std::span<Tile* const> row) {
        choose(row);
        const bool roundIsCheapest =
            round_ != nullptr && costs_.ofStrip(*round_, workOf(row).height) <= choices_[0].cost;
        plan_.allRound &= roundIsCheapest;
        if (roundIsCheapest || costs_.generations > kUnitBits) return addPiece(*round_, left_, row);
        for (std::size_t i = 0; i < row.size(); i = choices_[i].end) {
            if (const StripKernel* kernel = choices_[i].kernel)
                addPiece(*kernel, row[i]->corner.x - kUnitBits,
                         row.subspan(i, choices_[i].end - i));
            else
                plan_.windowCost += costs_.ofWindow(row[i]->work);
        }
    }

    StripPlan finish(unsigned threads) {
        for (const Strip& column : columns_) plan_.stripCost += costOf(column);
        for (const Strip& column : columns_) cut(column, threads);
        std::ranges::stable_sort(plan_.strips, std::greater{},
                                 [](const Strip& strip) { return strip.tiles.size(); });
        return std::move(plan_);
    }

private:
    [[nodiscard]] double costOf(const Strip& strip) const {
        return costs_.ofStrip(*strip.kernel, workOf(strip.tiles).height);
    }

    void choose(std::span<Tile* const> row) {
        choices_.assign(row.size() + 1, {});
        for (std::size_t first = row.size(); first-- > 0;) {
            RowChoice& best = choices_[first];
            best = {costs_.ofWindow(row[first]->work) + choices_[first + 1].cost, nullptr,
                    first + 1};
            Rect work;
            std::size_t end = first;
            for (const StripKernel& kernel : costs_.kernels) {
                const Coord right =
                    row[first]->corner.x + kernel.layout.weave.cells() - 2 * kUnitBits;
                for (; end < row.size() && row[end]->work.right() <= right; ++end)
                    work = work.hull(row[end]->work);
                const double cost = costs_.ofStrip(kernel, work.height) + choices_[end].cost;
                if (cost <= best.cost) best = {cost, &kernel, end};
            }
        }
    }

    /// A piece carries on the one above it, if that is alike and ends less than a margin away.
    void addPiece(const StripKernel& kernel, Coord left, std::span<Tile* const> tiles) {
        const Rect work = workOf(tiles);
        const auto [found, isNew] = open_.try_emplace({left, kernel.layout.weave.phases});
        auto& [index, bottom] = found->second;
        if (isNew || work.y - bottom > costs_.generations) {
            index = columns_.size();
            columns_.push_back({&kernel, left});
        }
        bottom = work.bottom();
        columns_[index].tiles.insert(columns_[index].tiles.end(), tiles.begin(), tiles.end());
    }

    /// Each cut costs a margin, but a column that is much of the work is shared by all the threads.
    void cut(const Strip& column, unsigned threads) {
        constexpr Coord kMostTileRows = 24;
        const Coord top = column.tiles.front()->corner.y;
        const Coord rows = (column.tiles.back()->corner.y - top) / kTileHeight + 1;
        const bool shared = 4 * threads * costOf(column) > plan_.stripCost + plan_.windowCost;
        const Coord together = shared ? threads : 1;
        const Coord parts = std::min(rows, together * ceilDiv(rows, together * kMostTileRows));
        Coord last = -1;
        for (Tile* tile : column.tiles) {
            const Coord part = (tile->corner.y - top) / kTileHeight * parts / rows;
            if (part != last) plan_.strips.push_back({column.kernel, column.left});
            plan_.strips.back().tiles.push_back(tile);
            last = part;
        }
    }

    const PassCosts& costs_;
    /// The kernel whose rows go exactly round the world, if any, and where they start.
    const StripKernel* round_ = nullptr;
    Coord left_;
    std::vector<RowChoice> choices_;
    /// Strips, before they are cut.
    std::vector<Strip> columns_;
    /// For each left edge and number of phases, the latest column and where its work ends.
    std::map<std::pair<Coord, int>, std::pair<std::size_t, Coord>> open_;
    StripPlan plan_;
};

}  // namespace

double PassCosts::ofWindow(const Rect& work) const {
    constexpr int kCopying = 90;
    const RowLayout& layout = kernels.front().layout;
    const Coord vectorCells = layout.weave.phaseWords * kWordBits;
    const Coord vectors = work.width + kWordBits <= vectorCells ? 1 : layout.weave.phases;
    const int skimming = layout.steady ? 4 + 2 * layout.cellPlanes : 0;
    return static_cast<double>(
        (work.height + generations) * vectors *
        (generations * (windowInstructions + skimming) + kCopying * layout.planes()));
}

double PassCosts::ofStrip(const StripKernel& kernel, Coord rows) const {
    constexpr int kCopyingAndWeaving = 160;
    const RowLayout& layout = kernel.layout;
    // A long row overflows the cache of decoded instructions. This was measured on Zen 3.
    const double crowding = kernel.instructions > 3000 ? 1.35 : 1;
    return static_cast<double>(rows + generations) *
           (generations * kernel.instructions * crowding +
            kCopyingAndWeaving * layout.planes() * layout.weave.phases);
}

StripPlan planStrips(std::span<Tile* const> tiles, const PassCosts& costs, const Surface& surface,
                     unsigned threads) {
    StripPlanner planner{costs, surface};
    for (auto first = tiles.begin(); first != tiles.end();) {
        const auto end = std::find_if(first, tiles.end(), [&](const Tile* tile) {
            return tile->corner.y != (*first)->corner.y;
        });
        planner.addRow({first, end});
        first = end;
    }
    return planner.finish(threads);
}

}  // namespace vida::life::simd
