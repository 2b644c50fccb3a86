#include "cli/world_report.hpp"

#include "life/rules/rule_text.hpp"
#include "life/true_cells.hpp"

namespace vida::cli {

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
