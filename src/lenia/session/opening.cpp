#include "lenia/session/opening.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "lenia/formats/files.hpp"
#include "lenia/model/drawing.hpp"
#include "lenia/model/parameters.hpp"

namespace vida::lenia {
namespace {

Status applySettings(Rule& rule, const WorldOptions& options) {
    for (const std::string& setting : options.settings) VIDA_CHECK(assignParameter(rule, setting));
    return checkRule(rule);
}

Result<World> fromSave(World world, const WorldOptions& options) {
    if (!options.species.empty() || options.count != 1 || options.scale != 1)
        return fail("{} is a saved world, so it has no species to choose, repeat or enlarge",
                    printable(options.file->string()));
    const Size size = options.size.value_or(world.field.size());
    VIDA_CHECK(checkSize(size));
    VIDA_CHECK(applySettings(world.rule, options));
    world.field = refitted(world.field, size, world.rule.channels);
    if (options.random) {
        world.step = 0;
        fillRandomly(world, options.seed);
    }
    return world;
}

Result<World> fromCatalogue(const Catalogue& catalogue, const WorldOptions& options) {
    auto found = findCreature(catalogue, options.species);
    // A file with no creature at all was refused as it was read.
    if (options.skipsRefusals && options.species.empty()) found = catalogue.creatures.at(0);
    if (!found && options.file)
        return fail("{}: {}", printable(options.file->string()), found.error().message);
    VIDA_CHECK(found);
    VIDA_TRY(Creature creature, enlarged(std::move(*found), options.scale));
    VIDA_CHECK(applySettings(creature.rule, options));
    if (options.random) creature.cells = {};
    return worldOf(creature,
                   options.size.value_or(roomFor(creature, options.usualSize, options.count)),
                   options.count, options.seed);
}

}  // namespace

Result<OpenedWorld> openWorld(const WorldOptions& options) {
    OpenedWorld opened;
    if (options.file) {
        VIDA_TRY(FileContent content, loadFile(*options.file));
        if (World* saved = std::get_if<World>(&content)) {
            VIDA_TRY(opened.world, fromSave(std::move(*saved), options));
        } else {
            opened.catalogue =
                std::make_shared<const Catalogue>(std::move(std::get<Catalogue>(content)));
            VIDA_TRY(opened.world, fromCatalogue(*opened.catalogue, options));
        }
    } else {
        VIDA_TRY(opened.world, fromCatalogue(builtInSpecies(), options));
    }
    if (options.edges) opened.world.edges = *options.edges;
    return opened;
}

Size roomFor(const Creature& creature, Size size, int count) {
    const Size own = creature.cells.size();
    if (own == Size{}) return size;
    const double plot = std::ceil(std::hypot(own.width, own.height) + 2 * creature.rule.radius);
    const auto plotsAlong = [&](Coord side) {
        return std::floor(static_cast<double>(side) / plot);
    };
    const auto grown = [](Coord side) { return std::min(side + side / 8 + 1, kMaxSide); };
    while (plotsAlong(size.width) * plotsAlong(size.height) < count &&
           std::min(size.width, size.height) < kMaxSide)
        size = {grown(size.width), grown(size.height)};
    return size;
}

}  // namespace vida::lenia
