#include "show/scene.hpp"

#include <cmath>

namespace vida::show {
namespace {

Status addIsland(life::Engine& engine, const life::Soup& soup, Point middle, int radius) {
    const Rect square = Rect::at(middle, {1, 1}).grown(radius);
    const life::Field noise = soup.field(square.size());
    life::Field cells = engine.read(square);
    for (int y = -radius; y <= radius; ++y) {
        const auto half = static_cast<Coord>(std::sqrt(radius * radius - y * y));
        const Rect row{radius - half, radius + y, 2 * half + 1, 1};
        cells.copy(noise.cropped(row), row.corner());
    }
    return engine.write(cells, square.corner());
}

}  // namespace

Result<life::World> openScene(const Scene& scene, const life::EngineResources& resources) {
    simulation::Notices unheard;
    const auto* soup = std::get_if<life::Soup>(&scene.source);
    if (soup == nullptr || scene.islands == 0)
        return life::openWorld(scene.source, scene.world, resources, unheard);

    VIDA_TRY(life::World world, life::openWorld(life::Soup{0}, scene.world, resources, unheard));
    const Rect area =
        world.engine->topology().area().intersection(Rect::centred(life::kDefaultFieldSize));
    Random random{soup->seed};
    VIDA_CHECK(addIsland(*world.engine, *soup, {}, scene.islandRadius));
    for (int island = 1; island < scene.islands; ++island) {
        const Point place{random.below(area.width), random.below(area.height)};
        const int radius = random.between(scene.islandRadius / 4, scene.islandRadius);
        const Rect room = area.grown(-radius);
        if (room.contains(area.corner() + place))
            VIDA_CHECK(addIsland(*world.engine, {soup->density, random.next()},
                                 area.corner() + place, radius));
    }
    return world;
}

}  // namespace vida::show
