// A sum over cells is a sum over running sums, with the differences of the weights for weights. The
// planner tries a few ways of taking differences, and keeps the one that leaves the fewest.
#include "life/engines/simd/stencil_plan.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <utility>

#include "base/geometry.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life::simd {
namespace {

/// Making a table costs about as much as this many taps.
constexpr std::size_t kTapsPerTable = 3;

/// The weights that are still to be given taps, by offset.
class WeightGrid {
public:
    WeightGrid(const RangeCounts& counts, bool upsideDown)
        : area_{Rect{0, 0, 1, 1}.grown(reachOf(counts) + 2)}, weights_(area_.width * area_.height) {
        forEachOffset([&](Point at) {
            weights_[indexOf(at)] = weightAt(counts, {at.x, upsideDown ? -at.y : at.y});
        });
    }

    [[nodiscard]] int at(Point offset) const {
        return area_.contains(offset) ? weights_[indexOf(offset)] : 0;
    }
    void clear(Point offset) { weights_[indexOf(offset)] = 0; }

    /// In reading order.
    template <class Visit>
    void forEachOffset(Visit visit) const {
        for (Coord y = area_.y; y < area_.bottom(); ++y)
            for (Coord x = area_.x; x < area_.right(); ++x) visit(Point{x, y});
    }

    /// Turns them into the weights for running sums in the direction `step`, right or down.
    void takeDifferences(Point step) {
        forEachOffset([&](Point offset) { weights_[indexOf(offset)] -= at(offset + step); });
    }

private:
    [[nodiscard]] Coord indexOf(Point offset) const {
        return (offset.y - area_.y) * area_.width + offset.x - area_.x;
    }

    Rect area_;
    std::vector<int> weights_;
};

class StencilDraft {
public:
    /// One grid for each list of `StencilPlan::sums`.
    explicit StencilDraft(std::vector<WeightGrid> grids)
        : grids_{std::move(grids)}, taps_(grids_.size()) {}

    void startFromRowSums() {
        plan_.startsFromRowSums = true;
        for (WeightGrid& grid : grids_) grid.takeDifferences({1, 0});
    }

    /// Moves all the weights to a new table. Twice over, that leaves only the kinks of a slope.
    void sumColumns() {
        source_ = addTable({0, 1});
        for (WeightGrid& grid : grids_) grid.takeDifferences({0, 1});
    }

    /// Gives two taps to each long line of equal weights, if that saves more than a table costs.
    void takeLines(Point step) {
        struct Line {
            std::size_t grid;
            Point first;
            std::size_t length;
        };
        std::vector<Line> lines;
        std::size_t saved = 0;
        for (std::size_t i = 0; i < grids_.size(); ++i) {
            const WeightGrid& grid = grids_[i];
            grid.forEachOffset([&](Point first) {
                const int weight = grid.at(first);
                if (weight == 0 || grid.at(first - step) == weight) return;
                std::size_t length = 0;
                for (Point at = first; grid.at(at) == weight; at = at + step) ++length;
                if (length <= 2) return;
                lines.push_back({i, first, length});
                saved += length - 2;
            });
        }
        if (saved <= kTapsPerTable) return;

        const int table = addTable(step);
        for (const Line& line : lines) {
            const int weight = grids_[line.grid].at(line.first);
            Point at = line.first - step;
            addTap(line.grid, table, at, -weight);
            for (std::size_t i = 0; i < line.length; ++i) grids_[line.grid].clear(at = at + step);
            addTap(line.grid, table, at, weight);
        }
    }

    /// Gives a tap to each weight that is left.
    StencilPlan finish() {
        for (std::size_t i = 0; i < grids_.size(); ++i) {
            grids_[i].forEachOffset([&](Point at) { addTap(i, source_, at, grids_[i].at(at)); });
            auto& groups = plan_.sums.emplace_back();
            for (auto& [weight, bySign] : taps_[i]) {
                auto& [added, subtracted] = bySign;
                groups.push_back({weight, added.size(), added});
                auto& taps = groups.back().taps;
                taps.insert(taps.end(), subtracted.begin(), subtracted.end());
            }
        }
        return std::move(plan_);
    }

private:
    int addTable(Point step) {
        plan_.tables.push_back({source_, static_cast<int>(step.x), static_cast<int>(step.y)});
        return static_cast<int>(plan_.tables.size());
    }

    void addTap(std::size_t grid, int table, Point at, int weight) {
        if (weight == 0) return;
        taps_[grid][std::abs(weight)][weight < 0 ? 1 : 0].push_back(
            {table, static_cast<int>(at.x), static_cast<int>(at.y)});
    }

    std::vector<WeightGrid> grids_;
    /// The table that the grids' weights are for.
    int source_ = 0;
    /// For each grid, by the size of their weight and then its sign.
    std::vector<std::map<int, std::array<std::vector<StencilPlan::Tap>, 2>>> taps_;
    StencilPlan plan_;
};

std::size_t costOf(const StencilPlan& plan) {
    std::size_t cost = kTapsPerTable * (plan.tables.size() + (plan.startsFromRowSums ? 1 : 0));
    for (const auto& groups : plan.sums)
        for (const StencilPlan::Group& group : groups) cost += group.taps.size() + 1;
    return cost;
}

}  // namespace

bool StencilPlan::multiplies() const {
    return std::ranges::any_of(sums, [](const std::vector<Group>& groups) {
        return !groups.empty() && groups.back().weight > 1;
    });
}

StencilPlan planStencil(const RangeCounts& counts, int base) {
    std::vector<WeightGrid> grids{{counts, false}};
    if (tilingOf(counts) == Tiling::Triangles) grids.emplace_back(counts, true);

    std::vector<StencilPlan> plans;
    for (const bool rowSums : {false, true}) {
        // Row sums are made from bits, a byte at a time.
        if (rowSums && !counts.stateWeights.empty()) continue;
        StencilDraft draft{grids};
        if (rowSums) draft.startFromRowSums();
        for (const Point step : {Point{0, 1}, Point{1, 1}, Point{-1, 1}, Point{0, 2}})
            draft.takeLines(step);
        plans.push_back(draft.finish());
    }
    StencilDraft sloping{std::move(grids)};
    sloping.sumColumns();
    sloping.sumColumns();
    plans.push_back(sloping.finish());

    StencilPlan best = std::move(*std::ranges::min_element(plans, {}, costOf));
    best.base = base;
    best.stateWeights = counts.stateWeights;
    return best;
}

}  // namespace vida::life::simd
