#include "model/show/scene.hpp"

#include <cmath>

namespace vida::model {
namespace {

Status addIsland(core::Engine& engine, const core::Soup& soup, core::Point middle, int radius) {
    const core::Rect square = core::Rect::at(middle, {1, 1}).grown(radius);
    const core::Field noise = soup.field(square.size());
    core::Field cells = engine.read(square);
    for (int y = -radius; y <= radius; ++y) {
        const auto half = static_cast<core::Coord>(std::sqrt(radius * radius - y * y));
        const core::Rect row{radius - half, radius + y, 2 * half + 1, 1};
        cells.copy(noise.cropped(row), row.corner());
    }
    return engine.write(cells, square.corner());
}

}  // namespace

Result<World> openScene(const Scene& scene, const engines::Resources& resources) {
    Notices unheard;
    const auto* soup = std::get_if<core::Soup>(&scene.source);
    if (soup == nullptr || scene.islands == 0)
        return openWorld(scene.source, scene.world, resources, unheard);

    VIDA_TRY(World world, openWorld(core::Soup{0}, scene.world, resources, unheard));
    const core::Rect area =
        world.engine->topology().area().intersection(core::Rect::centred(kDefaultFieldSize));
    core::Random random{soup->seed};
    VIDA_CHECK(addIsland(*world.engine, *soup, {}, scene.islandRadius));
    for (int island = 1; island < scene.islands; ++island) {
        const core::Point place{random.below(area.width), random.below(area.height)};
        const int radius = random.between(scene.islandRadius / 4, scene.islandRadius);
        const core::Rect room = area.grown(-radius);
        if (room.contains(area.corner() + place))
            VIDA_CHECK(addIsland(*world.engine, {soup->density, random.next()},
                                 area.corner() + place, radius));
    }
    return world;
}

}  // namespace vida::model
