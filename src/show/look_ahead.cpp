#include "show/look_ahead.hpp"

#include <cmath>
#include <glm/geometric.hpp>

#include "life/analysis/anchor.hpp"
#include "life/engines/engines.hpp"
#include "view/camera.hpp"

namespace vida::show {
namespace {

using life::Field;

/// A square of the world, walled in and run by itself on the CPU.
class LookAhead {
public:
    static std::optional<LookAhead> of(const life::Engine& engine, Point middle) {
        const Coord side = engine.rule().range() == 1 ? 768 : 256;
        const Rect part =
            Rect::centred({side, side}).moved(middle).intersection(engine.topology().area());
        if (part.empty()) return std::nullopt;
        auto made = life::makeEngine(life::kAutoEngine, {life::Edges::Wall, part.size()},
                                     engine.rule(), {});
        if (!made) return std::nullopt;
        made->engine->setGeneration(engine.generation());
        if (!made->engine->write(engine.read(part), made->engine->topology().area().corner()))
            return std::nullopt;
        return LookAhead{part, std::move(made->engine)};
    }

    /// An engine that runs out of memory stops short, and the look-ahead then merely chooses less
    /// well.
    [[nodiscard]] Field after(int generations) const {
        [[maybe_unused]] const Status stepped = engine->advance(generations);
        return engine->read(engine->topology().area());
    }
    [[nodiscard]] glm::dvec2 middleOf(const Rect& cells) const {
        return view::Position::centreOf(cells.moved(part.corner())).from({});
    }

    Rect part;
    life::EnginePointer engine;
};

std::optional<PointOfInterest> actionAround(const life::Engine& engine, Point near) {
    const auto lookAhead = LookAhead::of(engine, near);
    if (!lookAhead) return std::nullopt;
    const Field before = lookAhead->after(0);
    const Field changed = changedCells(before, lookAhead->after(kLookAheadGap));
    // The walls stir up the cells beside them.
    const Coord rim = std::min<Coord>(48, std::min(changed.width(), changed.height()) / 5);
    const Rect inner = changed.area().grown(-rim);
    std::optional<PointOfInterest> best;
    double most = 0;
    for (Coord y = inner.y; y < inner.bottom(); y += 32) {
        for (Coord x = inner.x; x < inner.right(); x += 32) {
            const Field window = changed.cropped(inner.intersection({x, y, 64, 64}));
            const glm::dvec2 place = lookAhead->middleOf(window.bounds().moved({x, y}));
            const double score = static_cast<double>(window.population()) /
                                 (600 + glm::distance(place, glm::dvec2{near.x, near.y}));
            if (score <= most) continue;
            most = score;
            best = {place};
        }
    }
    return best;
}

/// The box round a small object with nothing near it, if `cell` is the first of its cells.
std::optional<Rect> loneObjectAt(const Field& cells, Point cell) {
    const Rect window{cell.x - 5, cell.y - 1, 11, 6};
    const Rect box = cells.cropped(window).bounds().moved(window.corner());
    if (box.y != cell.y || !window.grown(-1).contains(box)) return std::nullopt;
    return box;
}

std::optional<PointOfInterest> gliderAround(const life::Engine& engine, Point near, int gapsFlown) {
    // In one gap: diagonally at c/4, and straight at c/2.
    constexpr Point kFlights[] = {{3, 3}, {-3, 3}, {3, -3}, {-3, -3},
                                  {6, 0}, {-6, 0}, {0, 6},  {0, -6}};
    const auto lookAhead = engine.rule().range() == 1 ? LookAhead::of(engine, near) : std::nullopt;
    if (!lookAhead) return std::nullopt;
    const Field now = lookAhead->after(0);
    const Field soon = lookAhead->after(kLookAheadGap);
    const Field later = lookAhead->after(kLookAheadGap * (gapsFlown - 1));

    std::optional<PointOfInterest> best;
    const glm::dvec2 middle{near.x, near.y};
    life::Cells{changedCells(now, soon), {}}.forEach([&](Point cell, life::State /*state*/) {
        const auto box = now.get(cell) != 0 ? loneObjectAt(now, cell) : std::nullopt;
        if (!box) return;
        const Rect frame = box->grown(1);
        const Field shape = now.cropped(frame);
        const glm::dvec2 place = lookAhead->middleOf(*box);
        if (best && glm::distance(place, middle) >= glm::distance(best->place, middle)) return;
        for (const Point flight : kFlights)
            if (soon.cropped(frame.moved(flight)) == shape &&
                later.cropped(frame.moved({flight.x * gapsFlown, flight.y * gapsFlown})) == shape)
                best = {place, glm::dvec2{flight.x, flight.y} / double{kLookAheadGap}};
    });
    return best;
}

}  // namespace

std::optional<PointOfInterest> findAction(const life::Engine& engine, Point near) {
    if (const auto found = actionAround(engine, near)) return found;
    const Rect box = engine.bounds().value_or(Rect{});
    Random random{engine.generation().atMost(UINT64_MAX)};
    const auto along = [&](Coord length) {
        return static_cast<Coord>(random.uniform() * static_cast<double>(length));
    };
    for (int tries = 0; tries < 8 && !box.empty(); ++tries)
        if (const auto found =
                actionAround(engine, box.corner() + Point{along(box.width), along(box.height)}))
            return found;
    return std::nullopt;
}

std::optional<PointOfInterest> findGlider(const life::Engine& engine, Point near, int generations) {
    // Few gliders last long in a busy soup, so the parts round about are tried too.
    constexpr Coord kWay = 640;
    const auto gaps = static_cast<int>(ceilDiv(generations, kLookAheadGap));
    for (const Point way : {Point{},
                            {kWay, 0},
                            {-kWay, 0},
                            {0, kWay},
                            {0, -kWay},
                            {kWay, kWay},
                            {-kWay, -kWay},
                            {kWay, -kWay},
                            {-kWay, kWay}})
        if (const auto found = gliderAround(engine, near + way, gaps)) return found;
    return std::nullopt;
}

}  // namespace vida::show
