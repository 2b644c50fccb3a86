#include "life/analysis/shape.hpp"

#include <bit>
#include <map>
#include <utility>

#include "base/result.hpp"
#include "life/analysis/shape_counts.hpp"
#include "life/formats/apgcode.hpp"

#include "life/rules/marked.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

Field turnedPicture(const Shape& shape, int orientation) {
    const Rect box = boxOf(shape);
    const bool transposed = (orientation & 4) != 0;
    Field picture{transposed ? Size{box.height, box.width} : box.size()};
    for (const ShapeCell& cell : shape) {
        Point at = cell.at - box.corner();
        if ((orientation & 1) != 0) at.x = box.width - 1 - at.x;
        if ((orientation & 2) != 0) at.y = box.height - 1 - at.y;
        picture.set(transposed ? Point{at.y, at.x} : at, cell.state);
    }
    return picture;
}

}  // namespace

Shape shapeOf(const Cells& cells) {
    Shape shape;
    cells.forEach([&](Point at, State state) { shape.push_back({at, state}); });
    std::sort(shape.begin(), shape.end());
    return shape;
}

Rect boxOf(const Shape& shape) {
    if (shape.empty()) return {};
    Point least = shape[0].at;
    Point most = least;
    for (const ShapeCell& cell : shape) {
        least = {std::min(least.x, cell.at.x), std::min(least.y, cell.at.y)};
        most = {std::max(most.x, cell.at.x), std::max(most.y, cell.at.y)};
    }
    return Rect::at(least, {most.x - least.x + 1, most.y - least.y + 1});
}

Shape shifted(Shape shape, Point by) {
    for (ShapeCell& cell : shape) cell.at = cell.at + by;
    return shape;
}

Shape Orbit::at(Coord generation) const {
    const Coord laps = floorDiv(generation, period());
    return shifted(phases[floorMod(generation, period())], {shift.x * laps, shift.y * laps});
}

namespace {

Shape nextByTree(const StateTree& tree, const Shape& shape) {
    std::map<Point, NineStates> blocks;
    for (const ShapeCell& cell : shape)
        for (int at = 0; at < 9; ++at)
            blocks[cell.at - Point{at % 3 - 1, at / 3 - 1}][at] = cell.state;
    Shape result;
    for (const auto& [at, block] : blocks)
        if (const State state = tree.next(block); state != 0) result.push_back({at, state});
    return result;
}

}  // namespace

ShapeRunner::ShapeRunner(const Rule& rule)
    : range_{rule.range()}, triangles_{tilingOf(rule) == Tiling::Triangles} {
    const auto store = [this](const auto& transition) {
        const auto steps = storedSteps(transition);
        steps_ = {steps[0], steps[1]};
    };
    visitCases(
        rule.transition(), [&](const BlockTable& table) { store(table); },
        [&](const RangeCounts& counts) { store(counts); },
        [this](const MarkedTable& table) { steps_.fill(treeOf(table)); },
        [this](const StateTree& tree) { steps_.fill(tree); });
}

bool ShapeRunner::fits(const Shape& shape) const {
    constexpr Coord kMostWork = Coord{1} << 20;
    const Rect box = boxOf(shape).grown(range());
    // A longer range has larger and faster objects.
    const Coord mostArea = kMostWork * std::min(range(), 16);
    return box.width <= kMostWork && box.height <= kMostWork &&
           box.width * box.height <= mostArea && std::ssize(shape) <= kMostWork / 2;
}

Shape ShapeRunner::nextUnder(const BlockTable& table, const Shape& shape) {
    const Rect box = boxOf(shape).grown(range_);
    const auto area = static_cast<std::size_t>(box.width * box.height);
    if (around_.size() < area) {
        around_.resize(area);
        states_.resize(area);
        touched_.resize(area / kWordBits + 1);
    }
    const auto touch = [&](std::size_t index) {
        touched_[index / kWordBits] |= Word{1} << index % kWordBits;
    };
    for (const ShapeCell& cell : shape) {
        const Coord index = (cell.at.y - box.y) * box.width + cell.at.x - box.x;
        states_[index] = cell.state;
        touch(index);
        if (cell.state != 1) continue;
        // A live cell adds its bit to the Block of each cell that sees it.
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                around_[index + dy * box.width + dx] += 1U << (4 + 3 * dy + dx);
                touch(index + dy * box.width + dx);
            }
        }
    }

    Shape result;
    result.reserve(shape.size() + shape.size() / 2);
    for (std::size_t word = 0; word <= area / kWordBits; ++word) {
        for (Word bits = std::exchange(touched_[word], 0); bits != 0; bits &= bits - 1) {
            const auto index = static_cast<Coord>(word * kWordBits + std::countr_zero(bits));
            const int state =
                decayStep(std::exchange(states_[index], 0),
                          table.lives[std::exchange(around_[index], 0)], table.states);
            if (state != 0)
                result.push_back({box.corner() + Point{index % box.width, index / box.width},
                                  static_cast<State>(state)});
        }
    }
    return result;
}

Shape ShapeRunner::next(const Shape& shape, bool odd) {
    if (shape.empty()) return {};
    return visitCases(
        steps_[odd ? 1 : 0], [&](const BlockTable& table) { return nextUnder(table, shape); },
        [&](const RangeCounts& counts) { return nextByCounts(counts, shape); },
        [&](const MarkedTable& table) { return nextByTree(treeOf(table), shape); },
        [&](const StateTree& tree) { return nextByTree(tree, shape); });
}

std::optional<Orbit> ShapeRunner::trace(const Shape& shape, bool odd, Coord longestPeriod,
                                        Coord longestSide) {
    const bool twoRules = steps_[0] != steps_[1];
    Orbit orbit;
    for (Shape now = shape; !now.empty() && orbit.period() < longestPeriod && fits(now);) {
        if (const Rect box = boxOf(now); std::max(box.width, box.height) > longestSide) break;
        orbit.phases.push_back(now);
        now = next(now, odd);
        odd = !odd;
        if (now.size() != shape.size() || (twoRules && orbit.period() % 2 != 0)) continue;
        orbit.shift = now[0].at - shape[0].at;
        if (triangles_ && isUpsideDown(orbit.shift, {})) continue;
        if (shifted(shape, orbit.shift) == now) return orbit;
    }
    return std::nullopt;
}

CanonicalForm canonicalForm(const Orbit& orbit, const Rule& rule) {
    const int orientations = rule.isotropic() ? 8 : 1;
    CanonicalForm best;
    for (const Shape& phase : orbit.phases) {
        for (int orientation = 0; orientation < orientations; ++orientation) {
            Field picture = turnedPicture(phase, orientation);
            std::string code = wechsler(picture);
            if (best.apgcode.empty() || code.size() < best.apgcode.size() ||
                (code.size() == best.apgcode.size() && code < best.apgcode))
                best = {std::move(code), std::move(picture)};
        }
    }
    const char kind = orbit.shift != Point{} ? 'q' : orbit.period() > 1 ? 'p' : 's';
    best.apgcode = fmt::format(
        "x{}{}_{}", kind, kind == 's' ? orbit.phases[0].size() : orbit.phases.size(), best.apgcode);
    return best;
}

}  // namespace vida::life
