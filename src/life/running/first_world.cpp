#include "life/running/first_world.hpp"

#include <random>
#include <string>
#include <variant>

#include "base/translation.hpp"
#include "life/rules/named_rules.hpp"
#include "life/session/clip.hpp"
#include "life/session/script_run.hpp"

namespace vida::life {
namespace {

Result<World> openOrMakeWay(const FirstWorld& first, const Pattern& pattern,
                            const EngineResources& resources, simulation::Notices& notices) {
    std::optional<Pattern> started =
        withScriptStarted(pattern, first.options.rule.value_or(pattern.rule.value_or(Rule{})));
    auto world = started ? openWorld(std::move(*started), first.options, resources, notices)
                         : openWorld(*first.source, first.options, resources, notices);
    if (world || !first.offersRoom) return world;
    auto empty = openWorld(Pattern{.rule = pattern.rule, .topology = pattern.topology},
                           first.options, resources, notices);
    const Size size = boundsOf(pattern.content).value_or(Rect{}).size();
    if (empty && !fitsIn(size, empty->engine->topology().area())) return empty;
    return world;
}

}  // namespace

Soup soupFor(const FirstWorld& first) {
    if (const auto* soup = std::get_if<Soup>(first.source)) return *soup;
    const WorldOptions options =
        first.source != nullptr ? first.options : first.saved.under(first.options);
    const NamedRule* named = findNamedRule(options.rule.value_or(Rule{}));
    return {first.saved.density.value_or(named != nullptr ? named->density : 0.5),
            std::random_device{}() % 1'000'000};
}

Result<World> openFirstWorld(const FirstWorld& first, const EngineResources& resources,
                             simulation::Notices& notices) {
    if (const auto* pattern = std::get_if<Pattern>(first.source))
        return openOrMakeWay(first, *pattern, resources, notices);

    const Settings& saved = first.saved;
    auto world = openWorld(first.soup, saved.under(first.options), resources, notices);
    if (!world && (saved.size || saved.edges || saved.rule)) {
        const std::string reason = world.error().message;
        world = openWorld(first.soup, first.options, resources, notices);
        if (world) notices.complain(tr("The saved field could not be opened: {}", reason));
    }
    return world;
}

}  // namespace vida::life
