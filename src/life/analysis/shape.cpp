#include "life/analysis/shape.hpp"

#include "base/result.hpp"
#include "life/formats/apgcode.hpp"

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
    Rect box;
    for (const ShapeCell& cell : shape) box = box.hull(Rect::at(cell.at, {1, 1}));
    return box;
}

Shape shifted(Shape shape, Point by) {
    for (ShapeCell& cell : shape) cell.at = cell.at + by;
    return shape;
}

Shape Orbit::at(Coord generation) const {
    const Coord laps = floorDiv(generation, period());
    return shifted(phases[floorMod(generation, period())], {shift.x * laps, shift.y * laps});
}

ShapeRunner::ShapeRunner(const Rule& rule)
    : steps_{rule.storedStep(false), rule.storedStep(true)} {}

bool ShapeRunner::fits(const Shape& shape) const {
    constexpr Coord kMostWork = Coord{1} << 20;
    const Rect box = boxOf(shape).grown(range());
    const Coord reach = 2 * range() + 1;
    return box.width <= kMostWork && box.height <= kMostWork &&
           box.width * box.height <= kMostWork &&
           static_cast<Coord>(shape.size()) * reach * reach <= 4 * kMostWork;
}

Shape ShapeRunner::next(const Shape& shape, bool odd) {
    if (shape.empty()) return {};
    const Rule& rule = steps_[odd ? 1 : 0];
    const int reach = range();
    const Rect box = boxOf(shape).grown(reach);
    around_.assign(box.width * box.height, 0);
    states_.assign(around_.size(), 0);

    // Each live cell adds itself to those that see it: at range 1 as its bit of their Block,
    // and further out as 1 to their count.
    for (const ShapeCell& cell : shape) {
        const Coord index = (cell.at.y - box.y) * box.width + cell.at.x - box.x;
        states_[index] = cell.state;
        for (int dy = -reach; dy <= reach && cell.state == 1; ++dy) {
            const int half = reach == 1 ? 1 : halfWidth(rule.shape(), reach, dy);
            for (int dx = -half; dx <= half; ++dx)
                around_[index + dy * box.width + dx] += reach == 1 ? 1U << (4 + 3 * dy + dx) : 1U;
        }
    }

    Shape result;
    for (Coord index = 0; index < std::ssize(around_); ++index) {
        const int state = states_[index];
        const std::uint32_t around = around_[index];
        if (state == 0 && around == 0) continue;
        const bool lives =
            state <= 1 &&
            (reach == 1 ? rule.table()[around]
                        : rule.nextAlive(state == 1, static_cast<int>(around) - state));
        if (lives || (state != 0 && state + 1 < rule.states()))
            result.push_back({box.corner() + Point{index % box.width, index / box.width},
                              static_cast<State>(lives ? 1 : state + 1)});
    }
    return result;
}

std::optional<Orbit> ShapeRunner::trace(const Shape& shape, bool odd, Coord longestPeriod) {
    const bool twoRules = steps_[0] != steps_[1];
    Orbit orbit;
    for (Shape now = shape; !now.empty() && orbit.period() < longestPeriod && fits(now);) {
        orbit.phases.push_back(now);
        now = next(now, odd);
        odd = !odd;
        if (now.size() != shape.size() || (twoRules && orbit.period() % 2 != 0)) continue;
        orbit.shift = now[0].at - shape[0].at;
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
