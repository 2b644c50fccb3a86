#include "ui/life/first_world.hpp"

#include <random>

#include "life/rules/named_rules.hpp"
#include "life/session/clip.hpp"

namespace vida::ui {
namespace {

/// A new field at each start, at a density that suits the rule.
life::Soup freshSoup(const life::WorldOptions& options, const life::Settings& saved) {
    const life::NamedRule* named = life::findNamedRule(options.rule.value_or(life::Rule{}));
    return {saved.density.value_or(named != nullptr ? named->density : 0.5),
            std::random_device{}() % 1'000'000};
}

Result<life::World> openOrMakeWay(const Shell& shell, const life::Pattern& pattern) {
    const Launch& launch = shell.launch;
    auto world = life::openWorld(*launch.source, launch.world, shell.resources, shell.notices);
    // A run that ends by itself has nobody to answer an offer.
    if (world || launch.quitAfter) return world;
    auto empty = life::openWorld(life::Pattern{.rule = pattern.rule, .topology = pattern.topology},
                                 launch.world, shell.resources, shell.notices);
    const Size size = life::boundsOf(pattern.content).value_or(Rect{}).size();
    if (empty && !life::fitsIn(size, empty->engine->topology().area())) return empty;
    return world;
}

}  // namespace

Result<FirstWorld> openFirstWorld(const Shell& shell) {
    const Launch& launch = shell.launch;
    const life::Settings saved =
        launch.settings != nullptr ? launch.settings->values() : life::Settings{};
    if (const auto* pattern =
            launch.source ? std::get_if<life::Pattern>(&*launch.source) : nullptr) {
        VIDA_TRY(life::World world, openOrMakeWay(shell, *pattern));
        return FirstWorld{std::move(world), freshSoup(launch.world, saved)};
    }

    const life::WorldOptions options = saved.under(launch.world);
    const life::Soup soup =
        launch.source ? std::get<life::Soup>(*launch.source) : freshSoup(options, saved);
    auto world = life::openWorld(soup, options, shell.resources, shell.notices);
    if (!world && (saved.size || saved.edges || saved.rule)) {
        const std::string reason = world.error().message;
        world = life::openWorld(soup, launch.world, shell.resources, shell.notices);
        if (world) shell.notices.complain("The saved field could not be opened: " + reason);
    }
    VIDA_CHECK(world);
    return FirstWorld{std::move(*world), soup};
}

}  // namespace vida::ui
