#include "life/analysis/anchor.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

/// Up to here, a pattern on a torus is also recognised while it lies across an edge.
constexpr std::uint64_t kMostCellsTriedRoundTorus = 512;

std::optional<Point> firstDifferingTile(const Cells& a, const Cells& b) {
    const auto [inA, inB] = std::ranges::mismatch(a.tiles(), b.tiles());
    if (inA == a.tiles().end())
        return inB == b.tiles().end() ? std::nullopt : std::optional{inB->first};
    return inB == b.tiles().end() ? inA->first : std::min(inA->first, inB->first);
}

/// Whether reading the whole field costs less than listing its cells.
bool isCrowded(const Cells& cells, const Topology& topology) {
    constexpr Coord kTileCells = Cells::kTileSide * Cells::kTileSide;
    return topology.bounded() &&
           2 * std::ssize(cells.tiles()) * kTileCells > topology.size.width * topology.size.height;
}

std::uint64_t countChanges(const Field& before, const Field& after, Anchor::Change change) {
    if (before == after) return 0;
    if (change == Anchor::Change::OfState) return changedCells(before, after).population();
    std::uint64_t changes = 0;
    for (Coord y = 0; y < after.height(); ++y)
        for (Coord word = 0; word < after.wordsPerRow(); ++word)
            changes += std::popcount(before.occupied(y, word) ^ after.occupied(y, word));
    return changes;
}

State stateSeenAt(const Cells& cells, Point cell, const Topology& topology) {
    const Rect area = topology.area();
    if (area.contains(cell)) return cells.get(cell);
    const auto seen = topology.resolve(cell - area.corner());
    return seen ? cells.get(*seen + area.corner()) : 0;
}

bool movesForEver(Point shift, const Topology& topology) {
    if (topology.edges == Edges::Infinite || topology.edges == Edges::Wrap) return true;
    return (shift.x == 0 || topology.size.width == 0) &&
           (shift.y == 0 || topology.size.height == 0);
}

Coord shortestWayRound(Coord way, Coord side) {
    return side == 0 ? way : floorMod(way + side / 2, side) - side / 2;
}

}  // namespace

bool alternates(const Rule& rule) {
    return rule.background() == Background::Strobing;
}

bool staysEmpty(const Engine& engine) {
    const Rule& rule = engine.rule();
    return !rule.fillsEmptySpace() &&
           (!engine.topology().bounded() || rule.background() == Background::Dead);
}

std::size_t bytesOf(const Content& content) {
    if (const auto* cells = std::get_if<Cells>(&content)) return cells->bytes();
    const auto& tree = std::get<QuadTree>(content);
    return tree.nodes.capacity() * sizeof(QuadTree::Node) +
           tree.leaves.capacity() * sizeof(QuadTree::Leaf);
}

Field changedCells(const Field& before, const Field& after) {
    Field changed{before.size()};
    const Coord words = changed.wordsPerRow() * changed.height();
    Word* out = changed.row(0);
    for (int plane = 0; plane < std::max(before.planes(), after.planes()); ++plane) {
        const Word* from = plane < before.planes() ? before.row(0, plane) : nullptr;
        const Word* to = plane < after.planes() ? after.row(0, plane) : nullptr;
        for (Coord i = 0; i < words; ++i)
            out[i] |= (from != nullptr ? from[i] : 0) ^ (to != nullptr ? to[i] : 0);
    }
    return changed;
}

Anchor::Anchor(const Engine& engine)
    : content_{std::make_shared<const Content>(engine.snapshot())},
      generation_{engine.generation()},
      population_{engine.population()} {}

const Cells* Anchor::cells() {
    if (const auto* listed = std::get_if<Cells>(content_.get())) return listed;
    if (!expanded_) expanded_ = toCells(*content_);
    return *expanded_ ? &**expanded_ : nullptr;
}

bool Anchor::matches(const Engine& engine, Point shift) {
    if (alternates(engine.rule()) && engine.generation().isOdd() != generation_.isOdd())
        return false;
    const bool inPlace = shift == Point{};
    if (!inPlace && !canShift(engine.rule(), engine.topology(), shift)) return false;
    if (inPlace && !witness_.empty() && engine.read(witness_) != cells()->read(witness_))
        return false;
    if ((!inPlace && engine.population() != population_) || cells() == nullptr) return false;
    if (inPlace && isCrowded(*cells(), engine.topology())) return matchesWithin(engine, 0);
    const Result<Cells> now = toCells(engine.snapshot());
    if (!now) return false;
    if (inPlace) {
        const auto differing = firstDifferingTile(*cells(), *now);
        if (differing) witness_ = Rect::at(*differing, {Cells::kTileSide, Cells::kTileSide});
        return !differing;
    }
    bool same = true;
    cells()->forEach([&](Point cell, State state) {
        same = same && stateSeenAt(*now, cell + shift, engine.topology()) == state;
    });
    return same;
}

/// A band at a time, so that a busy field is found out by its first rows.
bool Anchor::matchesWithin(const Engine& engine, std::uint64_t tolerance, Change change) {
    if (cells() == nullptr) return false;
    std::uint64_t changes = 0;
    const Rect area = engine.topology().area();
    for (Coord y = area.y; y < area.bottom(); y += Cells::kTileSide) {
        const Rect band = area.intersection({area.x, y, area.width, Cells::kTileSide});
        changes += countChanges(cells()->read(band), engine.read(band), change);
        if (changes <= tolerance) continue;
        witness_ = band;
        return false;
    }
    return true;
}

std::optional<Point> Anchor::findIn(const Engine& engine, const Count& population) {
    if (population != population_) return std::nullopt;
    const Topology& topology = engine.topology();
    if (topology.bounded() && matches(engine)) return Point{};
    if (topology.edges == Edges::Wrap && population_ <= kMostCellsTriedRoundTorus)
        return findRoundTorus(engine);
    if (topology.bounded() && topology.edges != Edges::Wrap) return std::nullopt;

    if (!box_) box_ = boundsOf(*content_).value_or(Rect{});
    if (box_->empty() || box_->size() == topology.size) return std::nullopt;
    const Rect box = engine.bounds().value_or(Rect{});
    const Point shift = box.corner() - box_->corner();
    if (box.size() != box_->size() || !movesForEver(shift, topology) || !matches(engine, shift))
        return std::nullopt;
    return shift;
}

/// The first of the old cells must have become one of the new ones, so each of those is tried.
std::optional<Point> Anchor::findRoundTorus(const Engine& engine) {
    const Result<Cells> now = toCells(engine.snapshot());
    if (!now || cells() == nullptr) return std::nullopt;
    std::vector<Point> old;
    cells()->forEach([&](Point cell, State /*state*/) { old.push_back(cell); });
    const Topology& topology = engine.topology();
    const auto lightCone = static_cast<Coord>((engine.generation() - generation_).atMost(kMaxSide) *
                                              engine.rule().range());
    const auto length = [](Point way) { return std::max(std::abs(way.x), std::abs(way.y)); };
    std::optional<Point> found;
    now->forEach([&](Point cell, State /*state*/) {
        const Point shift{shortestWayRound(cell.x - old[0].x, topology.size.width),
                          shortestWayRound(cell.y - old[0].y, topology.size.height)};
        if (length(shift) > lightCone || (found && length(*found) <= length(shift))) return;
        const auto lands = [&](Point each) { return stateSeenAt(*now, each + shift, topology); };
        if (std::ranges::all_of(old, lands) && matches(engine, shift)) found = shift;
    });
    return found;
}

}  // namespace vida::life
