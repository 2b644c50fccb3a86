#include "cli/world_report.hpp"

#include "life/cell_states.hpp"
#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"

namespace vida::cli {

Json describeWorld(const life::Engine& engine, double seconds) {
    const Rect box = life::trueBounds(engine).value_or(Rect{});
    Json report = Json::object({{"generation", engine.generation()},
                                {"population", life::truePopulation(engine)},
                                {"bbox", box.empty() ? Json{}
                                                     : Json::object({{"x", box.x},
                                                                     {"y", box.y},
                                                                     {"width", box.width},
                                                                     {"height", box.height}})},
                                {"rule", toString(engine.rule())},
                                {"engine", engine.name()},
                                {"seconds", seconds}});
    if (engine.rule().states() == 2) return report;
    Json states = Json::object();
    const std::vector<Count> counts = life::countStates(engine.snapshot());
    for (std::size_t state = 1; state < counts.size(); ++state)
        if (!counts[state].isZero()) states.add(std::to_string(state), counts[state]);
    return report.add("states", states);
}

}  // namespace vida::cli
