#include "cli/stepping.hpp"

#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "life/engines/tuning.hpp"
#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"

namespace vida::cli {
namespace {

/// Tuning compiles for up to about ten seconds, and gains a part of the speed at best.
constexpr double kSecondsThatRepayTuning = 60;

Status takeUpTunedShape(life::World& world, const life::EngineResources& resources) {
    const life::Topology topology = world.engine->topology();
    const auto tuning = life::Tuning::start(world.engine->name(), topology.size, resources);
    if (!tuning) return {};
    tuning->finish();
    if (auto tuned = life::copyWorld(world, topology, world.engineChoice, resources))
        world = std::move(*tuned);
    return world.engine->prepare();
}

}  // namespace

Stepped stepWorld(life::World& world, const Count& generations, Environment& environment) {
    Stepped stepped;
    if (generations.isZero()) return stepped;
    stepped.ending = world.engine->prepare();

    const Count target = world.engine->generation() + generations;
    const auto* interrupted = Environment::interrupted();
    Progress progress;
    bool tuned = false;
    while (stepped.ending && world.engine->generation() < target) {
        life::Engine& engine = *world.engine;
        const auto start = Clock::now();
        stepped.ending =
            engine.advance(target - engine.generation(), Stop::after(0.5, interrupted));
        stepped.seconds += secondsSince(start);
        const std::string reached = withSeparators(engine.generation().toString());
        if (*interrupted && engine.generation() < target)
            stepped.ending = fail("interrupted at generation {}", reached);
        const double left = (target - engine.generation()).toDouble() / generations.toDouble();
        progress.show(1 - left, "generation " + printable(reached, 30));
        if (stepped.ending && stepped.seconds * left > kSecondsThatRepayTuning * (1 - left) &&
            !std::exchange(tuned, true))
            stepped.ending = takeUpTunedShape(world, environment.resources);
    }
    return stepped;
}

Json describeWorld(const life::Engine& engine, double seconds) {
    const Rect box = life::trueBounds(engine).value_or(Rect{});
    return Json::object({{"generation", engine.generation()},
                         {"population", life::truePopulation(engine)},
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
