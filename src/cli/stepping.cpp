#include "cli/stepping.hpp"

#include "cli/terminal.hpp"
#include "core/rule_text.hpp"
#include "core/text.hpp"
#include "engines/tuning.hpp"

namespace vida::cli {
namespace {

/// Tuning compiles for up to about ten seconds, and gains a part of the speed at best.
constexpr double kSecondsThatRepayTuning = 60;

Status takeUpTunedShape(model::World& world, const engines::Resources& resources) {
    const core::Topology topology = world.engine->topology();
    const auto tuning = engines::Tuning::start(world.engine->name(), topology.size, resources);
    if (!tuning) return {};
    tuning->finish();
    if (auto tuned = model::copyWorld(world, topology, world.engineChoice, resources))
        world = std::move(*tuned);
    return world.engine->prepare();
}

}  // namespace

Stepped stepWorld(model::World& world, const core::Count& generations, Environment& environment) {
    Stepped stepped;
    if (generations.isZero()) return stepped;
    stepped.ending = world.engine->prepare();

    const core::Count target = world.engine->generation() + generations;
    const auto* interrupted = Environment::interrupted();
    Progress progress;
    bool tuned = false;
    while (stepped.ending && world.engine->generation() < target) {
        core::Engine& engine = *world.engine;
        const auto start = core::Clock::now();
        stepped.ending =
            engine.advance(target - engine.generation(), core::Stop::after(0.5, interrupted));
        stepped.seconds += core::secondsSince(start);
        const std::string reached = core::withSeparators(engine.generation().toString());
        if (*interrupted && engine.generation() < target)
            stepped.ending = fail("interrupted at generation {}", reached);
        const double left = (target - engine.generation()).toDouble() / generations.toDouble();
        progress.show(1 - left, "generation " + core::printable(reached, 30));
        if (stepped.ending && stepped.seconds * left > kSecondsThatRepayTuning * (1 - left) &&
            !std::exchange(tuned, true))
            stepped.ending = takeUpTunedShape(world, environment.resources);
    }
    return stepped;
}

Json describeWorld(const core::Engine& engine, double seconds) {
    const core::Rect box = core::trueBounds(engine).value_or(core::Rect{});
    return Json::object({{"generation", engine.generation()},
                         {"population", core::truePopulation(engine)},
                         {"bbox", box.empty() ? Json{}
                                              : Json::object({{"x", box.x},
                                                              {"y", box.y},
                                                              {"width", box.width},
                                                              {"height", box.height}})},
                         {"rule", toString(engine.rule())},
                         {"engine", engine.name()},
                         {"seconds", seconds}});
}

}  // namespace vida::cli
