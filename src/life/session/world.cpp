#include "life/session/world.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "life/formats/viewer_script.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/true_cells.hpp"

namespace vida::life {
namespace {

Result<World> emptyWorld(const std::string& engineChoice, const Topology& topology,
                         const Rule& rule, const EngineResources& resources) {
    VIDA_TRY(EngineChoice choice, makeEngine(engineChoice, topology, rule, resources));
    return World{std::move(choice.engine), engineChoice, std::move(choice.reason)};
}

/// A field in which a pattern has space to spread.
Size roomySize(Size pattern) {
    const auto side = [](Coord length) {
        return std::max(kDefaultFieldSize.width, ceilDiv(length + 1024, 1024) * 1024);
    };
    return {side(pattern.width), side(pattern.height)};
}

/// `own` is the source's surface, and `fallback` the size to use where nothing gives one.
Result<Topology> chooseTopology(const WorldOptions& options, const Topology& own, Size fallback) {
    const Topology named = options.grid.value_or(own);
    const Size size = options.size.value_or(named.bounded() ? named.size : fallback);
    const Edges edges = options.edges.value_or(options.size ? Edges::Wrap : named.edges);
    if (edges == named.edges && (!options.size || size == named.size)) return named;
    return Topology::make(edges, size);
}

Result<World> openSoup(const Soup& soup, const WorldOptions& options,
                       const EngineResources& resources) {
    VIDA_TRY(const Topology topology,
             chooseTopology(options, {.edges = Edges::Wrap, .size = kDefaultFieldSize},
                            kDefaultFieldSize));
    VIDA_TRY(World world,
             emptyWorld(options.engine, topology, options.rule.value_or(Rule{}), resources));
    const Rect patch =
        Rect::centred(options.size.value_or(kDefaultFieldSize)).intersection(topology.area());
    VIDA_CHECK(fillWorld(*world.engine, soup, topology.bounded() ? topology.area() : patch));
    return world;
}

/// How far to move a pattern whose cells lie in `box`.
Result<Point> placement(const Pattern& pattern, const Rect& box, const Topology& topology,
                        simulation::Notices& notices) {
    const Rect area = topology.area();
    if (box.empty() || (pattern.positioned && area.contains(box))) return Point{};
    if (box.width > area.width || box.height > area.height)
        return fail("the pattern is {}x{}, which does not fit a field of {}x{}; use a larger size",
                    box.width, box.height, topology.size.width, topology.size.height);
    if (pattern.positioned)
        notices.inform(tr("The pattern's position lies outside the field, so it was centred."));
    return Rect::centred(box.size()).corner() - box.corner();
}

/// `offset`, or one cell more if triangles would otherwise be turned over and there is room.
Point keepingWayUp(Point offset, const Rule& rule, const Rect& box, const Topology& from,
                   const Topology& to) {
    if (tilingOf(rule) != Tiling::Triangles || isUpsideDown({}, from) == isUpsideDown(offset, to))
        return offset;
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
        if (to.area().contains(box.moved(offset + step))) return offset + step;
    return offset;
}

Result<World> openPattern(const Pattern& pattern, const WorldOptions& options,
                          const EngineResources& resources, simulation::Notices& notices) {
    const Result<Rect> box = boundsOf(pattern.content);
    VIDA_TRY(const Topology topology,
             chooseTopology(options, pattern.topology, roomySize(box.value_or(Rect{}).size())));
    // Only the plane can hold a tree that reaches past all coordinates.
    if (topology.edges != Edges::Infinite) VIDA_CHECK(box);
    VIDA_TRY(const Point placed, placement(pattern, box.value_or(Rect{}), topology, notices));
    const Rule rule = options.rule.value_or(pattern.rule.value_or(Rule{}));
    const Point offset =
        keepingWayUp(placed, rule, box.value_or(Rect{}), pattern.topology, topology);

    VIDA_TRY(World world, emptyWorld(options.engine, topology, rule, resources));
    world.description = pattern.description;
    moveOriginNote(world.description, offset);
    world.engine->setGeneration(pattern.generation);
    VIDA_CHECK(offset == Point{} ? world.engine->load(pattern.content)
                                 : world.engine->load(moved(pattern.content, offset)));
    return world;
}

}  // namespace

Result<World> openWorld(const Source& source, const WorldOptions& options,
                        const EngineResources& resources, simulation::Notices& notices) {
    if (const auto* soup = std::get_if<Soup>(&source)) return openSoup(*soup, options, resources);
    return openPattern(std::get<Pattern>(source), options, resources, notices);
}

Result<World> copyWorld(const World& world, const Topology& topology,
                        const std::string& engineChoice, const EngineResources& resources) {
    const Engine& from = *world.engine;
    VIDA_TRY(World copy, emptyWorld(engineChoice, topology, from.rule(), resources));
    copy.description = world.description;
    copy.engine->setGeneration(from.generation());
    const Rect common =
        from.bounds().value_or(from.topology().area()).intersection(topology.area());
    const Point offset = keepingWayUp({}, from.rule(), common, from.topology(), topology);
    moveOriginNote(copy.description, offset);
    // No field that large is dense, so its cells are listed.
    const bool vast =
        static_cast<double>(common.width) * static_cast<double>(common.height) > 0x1p34;
    if (vast || (!from.topology().bounded() && !topology.bounded())) {
        VIDA_CHECK(copy.engine->load(offset == Point{} ? from.snapshot()
                                                       : moved(from.snapshot(), offset)));
        return copy;
    }
    // A band at a time, so that a huge field is never held a third time.
    constexpr Coord kRowsAtOnce = 256;
    for (Coord y = common.y; y < common.bottom(); y += kRowsAtOnce) {
        const Rect band = common.intersection({common.x, y, common.width, kRowsAtOnce});
        VIDA_CHECK(copy.engine->write(from.read(band), band.corner() + offset));
    }
    return copy;
}

Status fillWorld(Engine& engine, const Soup& soup, const Rect& region) {
    VIDA_CHECK(engine.fill(soup, region));
    return takeAsTrueCells(engine, region);
}

Pattern toPattern(const World& world) {
    const Engine& engine = *world.engine;
    return {.content = engine.snapshot(),
            .rule = engine.rule(),
            .topology = engine.topology(),
            .generation = engine.generation(),
            .positioned = true,
            .description = world.description};
}

}  // namespace vida::life
