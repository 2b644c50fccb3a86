#include "life/engines/hashlife/tallies.hpp"

#include <cassert>

namespace vida::life::hashlife {
namespace {

constexpr int kLargestSmallLevel = 31;

Shade shadeOfCount(std::uint64_t count, int level) {
    return shadeOf(count, level);
}

Shade shadeOfCount(const Count& count, int level) {
    if (const auto fits = count.toUint64()) return shadeOf(*fits, level);
    const Count unit = Count{1} << 2 * (level - kLargestSmallLevel);
    return shadeOf(((count - 1) / unit + 1).atMost(~std::uint64_t{0}), kLargestSmallLevel);
}

template <class Number, class TallyOf>
void shadeFromTallies(const NodeStore& store, const Tree& tree, const Viewport& viewport,
                      std::span<Shade> shades, TallyOf tallyOf) {
    static_assert(kTreeCentre == Point{0, 1});
    const int level = viewport.level;
    const Point first{viewport.corner.x >> level, viewport.corner.y >> level};
    const Size size = viewport.blocks;
    struct Spill {
        Coord y = -2;  // Of the block that it falls in.
        Number cells{};
    };
    std::vector<Spill> spills(size.width);
    std::ranges::fill(shades, 0);
    const Rect region{first.x, first.y - 1, size.width, size.height + 1};
    visitLevel(store, tree, level, region, [&](Id node, Point position) {
        const Point at = position - first;
        const auto tally = tallyOf(node);
        Spill& spill = spills[at.x];
        if (at.y >= 0)
            shades[at.y * size.width + at.x] = shadeOfCount(
                tally.all - tally.lastRow + (spill.y == at.y ? spill.cells : Number{}), level);
        spill = {at.y + 1, tally.lastRow};
        if (spill.y < size.height)
            shades[spill.y * size.width + at.x] = shadeOfCount(spill.cells, level);
    });
}

}  // namespace

void Tallies::refresh(const NodeStore& store) {
    const std::size_t entries = small_.size() + 4 * large_.size();
    if (neededEntries_ == 0) neededEntries_ = entries;
    if (collections_ == store.collections() &&
        entries <= std::max(store.capacity() / 16, 2 * neededEntries_))
        return;
    small_.clear();
    large_.clear();
    collections_ = store.collections();
    neededEntries_ = 0;
}

Tallies::Tally<std::uint64_t> Tallies::small(NodeStore& store, Id node, int level) {
    Tally<std::uint64_t> tally;
    if (node == 0) return tally;
    if (level == kLeafLevel) {
        const Plane rows = store.occupied(node);
        for (const auto word : std::bit_cast<std::array<Word, 4>>(rows))
            tally.all += std::popcount(word);
        tally.lastRow = std::popcount(rows.back());
        return tally;
    }
    Branch& branch = store.branch(node);
    if (branch.tally < small_.size() && small_[branch.tally].node == node)
        return small_[branch.tally].tally;
    for (int q = 0; q < 4; ++q) {
        const auto part = small(store, branch.children[q], level - 1);
        tally.all += part.all;
        if (q >= 2) tally.lastRow += part.lastRow;
    }
    branch.tally = static_cast<std::uint32_t>(small_.size());
    small_.push_back({tally, node});
    return tally;
}

Tallies::Tally<Count> Tallies::large(NodeStore& store, Id node, int level) {
    assert(level > kLargestSmallLevel);
    if (node == 0) return {};
    if (const auto found = large_.find(node); found != large_.end()) return found->second;
    // A tree can be deeper than the call stack.
    std::vector<Id> path{node};
    while (!path.empty()) {
        const Quad& children = store.children(path.back());
        const int childLevel = level - static_cast<int>(path.size());
        const auto missing = std::ranges::find_if(children, [&](Id child) {
            return child != 0 && childLevel > kLargestSmallLevel && !large_.contains(child);
        });
        if (missing != children.end()) {
            path.push_back(*missing);
            continue;
        }
        Tally<Count> tally;
        for (int q = 0; q < 4; ++q) {
            Tally<Count> part;
            if (childLevel > kLargestSmallLevel) {
                part = large(store, children[q], childLevel);
            } else {
                const auto counted = small(store, children[q], childLevel);
                part = {counted.all, counted.lastRow};
            }
            tally.all += part.all;
            if (q >= 2) tally.lastRow += part.lastRow;
        }
        large_.emplace(path.back(), std::move(tally));
        path.pop_back();
    }
    return large_.at(node);
}

Count Tallies::population(NodeStore& store, const Tree& tree) {
    refresh(store);
    const Tree tight = trimmed(store, tree, kLargestSmallLevel);
    Count total;
    for (const Id quarter : tight.quarters)
        total += tight.level > kLargestSmallLevel ? large(store, quarter, tight.level).all
                                                  : small(store, quarter, tight.level).all;
    return total;
}

void Tallies::shade(NodeStore& store, const Tree& tree, const Viewport& viewport,
                    std::span<Shade> shades) {
    const int level = viewport.level;
    assert(level <= kWorldLevel);
    refresh(store);
    if (level > kLargestSmallLevel)
        return shadeFromTallies<Count>(store, tree, viewport, shades,
                                       [&](Id node) { return large(store, node, level); });
    if (level >= kLeafLevel)
        return shadeFromTallies<std::uint64_t>(store, tree, viewport, shades,
                                               [&](Id node) { return small(store, node, level); });
    // Blocks smaller than a leaf are shaded from the cells, in bands that stay in the cache.
    constexpr Coord kBandRows = 256;
    const Rect seen = viewport.cells();
    for (Coord y = 0; y < seen.height; y += kBandRows) {
        const Rect band{seen.x, seen.y + y, seen.width, std::min(kBandRows, seen.height - y)};
        shadeField(readCells(store, tree, band), level, viewport.blocks.width,
                   shades.subspan((y >> level) * viewport.blocks.width));
    }
}

}  // namespace vida::life::hashlife
