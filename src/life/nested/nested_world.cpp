#include "life/nested/nested_world.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <cmath>

#include "life/true_cells.hpp"

namespace vida::life {
namespace {

/// With what a cell at an edge sees beyond it, so that its metapixel has the right neighbours.
Field readAcrossEdges(const Engine& engine, const Rect& region) {
    const Rect field = engine.topology().area();
    Field cells = engine.read(region);
    for (Coord y = region.y; y < region.bottom(); ++y) {
        for (Coord x = region.x; x < region.right(); ++x) {
            if (field.contains(Point{x, y})) continue;
            if (const auto seen = engine.topology().resolve(Point{x, y} - field.corner()))
                cells.set(Point{x, y} - region.corner(),
                          engine.read(Rect::at(*seen + field.corner(), {1, 1})).get({}));
        }
    }
    if (backgroundAlive(engine)) cells.invert();
    return cells;
}

/// Marks in `now` the cells that have died an odd number of times while they were known.
void carryDeathsOver(const OuterCells& before, OuterCells& now) {
    const Rect both = before.area.intersection(now.area);
    for (Coord y = both.y; y < both.bottom(); ++y) {
        for (Coord x = both.x; x < both.right(); ++x) {
            const Point place = Point{x, y} - now.area.corner();
            const State was = before.cells.get(Point{x, y} - before.area.corner());
            const State alive = now.cells.get(place);
            const bool died = (was & OuterCells::kAlive) != 0 && alive == 0;
            if (died != ((was & OuterCells::kDiedOddTimes) != 0))
                now.cells.set(place, alive | OuterCells::kDiedOddTimes);
        }
    }
}

/// Blocks are from 0.7 to 1.4 pixels wide, until they are single cells.
Viewport nestedViewport(view::Camera camera, Coord margin) {
    constexpr int kHighestLevel = 7;
    camera.picture = Rect::at({}, camera.picture).grown(margin).size();
    const int level = std::clamp(
        static_cast<int>(std::ceil(-std::log2(camera.pixelsPerCell) - 0.5)), 0, kHighestLevel);
    const Coord square = NestedPicture::kBlocksInSquare << level;
    // With enough round them for their glow.
    const Rect cells = camera.visibleCells().grown(Coord{8} << level);
    const Point corner{floorDiv(cells.x, square) * square, floorDiv(cells.y, square) * square};
    return {corner,
            {ceilDiv(cells.right() - corner.x, square) * NestedPicture::kBlocksInSquare,
             ceilDiv(cells.bottom() - corner.y, square) * NestedPicture::kBlocksInSquare},
            level};
}

}  // namespace

Status checkNesting(const Rule& rule) {
    VIDA_CHECK(checkMetapixelRule(rule));
    VIDA_CHECK(findMetapixelFile());
    return {};
}

Status NestedWorld::prepare() {
    if (metapixels_) return {};
    VIDA_TRY(metapixels_, findMetapixelFile().and_then(Metapixels::load));
    return {};
}

Status NestedWorld::descend(const Engine& engine, std::span<const Point> path,
                            std::span<const int> generations, const Rect& cells) {
    assert(!path.empty() && generations.size() == path.size());
    VIDA_CHECK(checkMetapixelRule(engine.rule()));
    VIDA_CHECK(prepare());
    std::vector<Rect> areas(path.size());
    Rect inner = cells;
    for (std::size_t at = path.size(); at-- > 0;) {
        areas[at] = OuterCells::areaFor(inner);
        inner = areas[at].moved(path[at]);
    }

    levels_.resize(path.size());
    for (std::size_t at = 0; at < path.size(); ++at) {
        Level& level = levels_[at];
        if (level.entered != path[at]) level = {path[at]};
        const std::uint64_t moment = at == 0 ? engine.revision() : generations[at - 1];
        const std::uint64_t versionAbove = at == 0 ? 0 : levels_[at - 1].version;
        if (level.outer.area == areas[at] && level.moment == moment &&
            level.versionAbove == versionAbove)
            continue;

        const Rect wanted = areas[at].moved(path[at]);
        OuterCells outer{areas[at], {}, at == 0 ? engine.rule() : Rule{}};
        VIDA_TRY(outer.cells,
                 at == 0 ? Result<Field>{readAcrossEdges(engine, wanted)}
                         : metapixels_->read(levels_[at - 1].outer, generations[at - 1], wanted));
        carryDeathsOver(level.outer, outer);
        const std::uint64_t version = outer == level.outer ? level.version : ++versions_;
        level = {path[at], moment, version, versionAbove, std::move(outer)};
    }
    return {};
}

Result<Field> NestedWorld::read(const Engine& engine, std::span<const Point> path,
                                std::span<const int> generations, const Rect& cells) {
    VIDA_CHECK(descend(engine, path, generations, cells));
    return metapixels_->read(levels_.back().outer, generations.back(), cells);
}

Result<SharedNestedPicture> NestedWorld::picture(const Engine& engine, const view::Dive& dive,
                                                 std::span<const int> generations, Coord margin) {
    const Viewport viewport = nestedViewport(dive.camera, margin);
    VIDA_CHECK(descend(engine, dive.path, generations, viewport.cells()));
    if (last_ && lastVersion_ == levels_.back().version && last_->viewport == viewport &&
        last_->path == dive.path && std::ranges::equal(last_->generations, generations))
        return last_;

    static std::atomic<std::uint64_t> serials = 0;
    const OuterCells& outer = levels_.back().outer;
    auto made = std::make_shared<NestedPicture>();
    made->serial = ++serials;
    made->path = dive.path;
    made->generations.assign(generations.begin(), generations.end());
    made->viewport = viewport;
    made->densities.resize(viewport.blocks.width * viewport.blocks.height);
    VIDA_CHECK(metapixels_->shade(outer, generations.back(), viewport, made->densities));

    made->outerArea = made->field = outer.area;
    for (Coord y = 0; y < outer.area.height; ++y)
        for (Coord x = 0; x < outer.area.width; ++x)
            made->outer.push_back((outer.cells.get({x, y}) & OuterCells::kAlive) != 0 ? 255 : 0);
    if (dive.level() == 1)
        made->field = outer.area.intersection(engine.topology().area().from(dive.path[0]));
    made->wraps = engine.topology().edges == Edges::Wrap && engine.topology().bounded();
    lastVersion_ = levels_.back().version;
    return last_ = std::move(made);
}

}  // namespace vida::life
