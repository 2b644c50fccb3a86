#include "life/analysis/clusters.hpp"

#include "life/engines/simd/simd.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {
namespace {

constexpr std::size_t kMostClusterCells = 1 << 16;

/// A set of places on a surface, which is used up one connected group at a time.
class Footprint {
public:
    explicit Footprint(const Topology& topology) : topology_{topology} {}

    void add(const Cells& cells) {
        for (const auto& [corner, tile] : cells.tiles()) {
            Places& places = tiles_[corner];
            for (Coord y = 0; y < Cells::kTileSide; ++y) {
                places.rows[y] |= tile.occupied(y, 0);
                places.filledRows |= Word{places.rows[y] != 0} << y;
            }
        }
    }

    /// Removes a group of places at most `reach` apart, and returns false if none is left. Calls
    /// `visit(Point joined, Point onField)`, where the first may lie beyond an edge.
    template <class Visit>
    bool takeGroup(Coord reach, const Visit& visit) {
        const auto first = firstPlace();
        if (!first) return false;
        take(Rect::at(*first, {1, 1}));
        while (!waiting_.empty()) {
            const Run run = waiting_.back();
            waiting_.pop_back();
            for (Point step; step.x < run.length; ++step.x)
                visit(run.joined + step, run.onField + step);
            take(Rect::at(run.joined, {run.length, 1}).grown(reach));
        }
        return true;
    }

private:
    struct Places {
        std::array<Word, Cells::kTileSide> rows{};
        /// A bit for each row that is not empty.
        Word filledRows = 0;
    };
    /// Places side by side. A large object of a long range has far fewer of these than cells.
    struct Run {
        Point joined;
        Point onField;
        Coord length = 1;
    };

    std::optional<Point> firstPlace() {
        for (; !tiles_.empty(); tiles_.erase(tiles_.begin())) {
            const auto& [corner, places] = *tiles_.begin();
            if (places.filledRows == 0) continue;
            const Coord y = std::countr_zero(places.filledRows);
            return corner + Point{std::countr_zero(places.rows[y]), y};
        }
        return std::nullopt;
    }

    void take(const Rect& window) {
        const Rect area = topology_.area();
        takeOnField(window.intersection(area), {});
        if (area.contains(window)) return;
        for (Coord y = window.y; y < window.bottom(); ++y) {
            for (Coord x = window.x; x < window.right(); ++x) {
                const Point joined{x, y};
                if (area.contains(joined)) continue;
                if (const auto seen = topology_.resolve(joined - area.corner()))
                    takeOnField(Rect::at(*seen + area.corner(), {1, 1}),
                                joined - area.corner() - *seen);
            }
        }
    }

    void takeOnField(const Rect& window, Point toJoined) {
        if (window.empty()) return;
        const Point first = Cells::tileOf(window.corner());
        for (Coord top = first.y; top < window.bottom(); top += Cells::kTileSide) {
            for (Coord left = first.x; left < window.right(); left += Cells::kTileSide) {
                const auto tile = tiles_.find({left, top});
                if (tile == tiles_.end()) continue;
                const Rect part = window.from(tile->first)
                                      .intersection({0, 0, Cells::kTileSide, Cells::kTileSide});
                takeInTile(tile->second, tile->first, part, toJoined);
            }
        }
    }

    void takeInTile(Places& places, Point corner, const Rect& part, Point toJoined) {
        const Word mask = lowBits(part.width) << part.x;
        for (Word rows = places.filledRows & lowBits(part.height) << part.y; rows != 0;
             rows &= rows - 1) {
            const Coord y = std::countr_zero(rows);
            for (Word bits = places.rows[y] & mask; bits != 0;) {
                const Coord x = std::countr_zero(bits);
                const Coord length = std::countr_one(bits >> x);
                const Point place = corner + Point{x, y};
                waiting_.push_back({place + toJoined, place, length});
                bits &= ~(lowBits(length) << x);
            }
            places.rows[y] &= ~mask;
            if (places.rows[y] == 0) places.filledRows &= ~(Word{1} << y);
        }
    }

    Topology topology_;
    std::map<Point, Places> tiles_;
    std::vector<Run> waiting_;
};

/// Calls `visit(Shape)` with the cells that stand on each group of the footprint.
template <class Visit>
void forEachGroup(Footprint& footprint, const Cells& cells, Coord reach, const Stop& stop,
                  const Visit& visit) {
    Shape shape;
    const auto collect = [&](Point joined, Point onField) {
        if (shape.size() > kMostClusterCells) return;
        if (const State state = cells.get(onField)) shape.push_back({joined, state});
    };
    for (; !stop.cancelled() && footprint.takeGroup(reach, collect); shape.clear()) {
        if (shape.empty() || shape.size() > kMostClusterCells) continue;
        std::sort(shape.begin(), shape.end());
        visit(shape);
    }
}

/// A footprint that goes right round the field, like a spaceship's on a small torus, is cut open at
/// some place, which may be the middle of an object.
bool mayBeTorn(const Shape& shape, const Topology& topology, Coord reach) {
    if (topology.edges == Edges::Infinite || topology.edges == Edges::Wall) return false;
    const Rect box = boxOf(shape).grown(reach);
    return box.width > topology.area().width || box.height > topology.area().height;
}

Cells placedOnField(const Shape& shape, const Topology& topology) {
    const Point corner = topology.area().corner();
    Cells cells;
    for (const ShapeCell& cell : shape)
        if (const auto seen = topology.resolve(cell.at - corner))
            cells.set(*seen + corner, cell.state);
    return cells;
}

}  // namespace

Coord generationsToWatch(std::uint64_t period) {
    // An object that turns or reflects has up to four periods of its population in one of its own.
    return static_cast<Coord>(std::clamp<std::uint64_t>(4 * period, 64, 4096));
}

Result<Clusters> findClusters(const Pattern& world, Coord generations, const Stop& stop,
                              const std::function<void(double)>& progress) {
    const Rule rule = world.rule.value_or(Rule{});
    VIDA_TRY(const Cells cells, toCells(world.content));
    VIDA_TRY(const auto engine, simd::makeSimdEngine(world.topology, rule, 1));
    engine->setGeneration(world.generation);
    VIDA_CHECK(engine->load(cells));

    Footprint footprint{world.topology};
    footprint.add(cells);
    for (Coord generation = 0; generation < generations && !stop.cancelled(); ++generation) {
        VIDA_CHECK(engine->advance(1));
        VIDA_TRY(const Cells now, toCells(engine->snapshot()));
        if (now == cells && generation % 2 == 1) break;
        footprint.add(now);
        if (progress)
            progress(0.5 * static_cast<double>(generation) / static_cast<double>(generations));
    }

    Clusters clusters;
    const Coord reach = Coord{2} * rule.range();
    const auto add = [&](const Shape& shape) {
        Point corner = boxOf(shape).corner();
        if (tilingOf(rule) == Tiling::Triangles && isUpsideDown(corner, world.topology)) --corner.x;
        clusters[shifted(shape, Point{} - corner)].push_back(corner);
    };
    const auto population = static_cast<double>(cells.population());
    double grouped = 0;
    forEachGroup(footprint, cells, reach, stop, [&](const Shape& shape) {
        grouped += static_cast<double>(shape.size());
        if (progress) progress(0.5 + 0.5 * grouped / population);
        if (!mayBeTorn(shape, world.topology, reach)) return add(shape);
        const Cells onField = placedOnField(shape, world.topology);
        Footprint present{world.topology};
        present.add(onField);
        forEachGroup(present, onField, 2 * reach, stop, add);
    });
    if (stop.cancelled()) return fail("interrupted");
    return clusters;
}

std::vector<Shape> islandsOf(const Shape& shape, Coord reach) {
    Cells cells;
    for (const ShapeCell& cell : shape) cells.set(cell.at, cell.state);
    Footprint footprint{Topology{}};
    footprint.add(cells);
    std::vector<Shape> islands;
    forEachGroup(footprint, cells, reach, {},
                 [&](const Shape& island) { islands.push_back(island); });
    return islands;
}

}  // namespace vida::life
