// Tables, trees and the built-in rules against bgolly, on random fields.
#include "golly.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/rules/tables/built_in_rules.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/tables/rule_lookup.hpp"
#include "support/random_tables.hpp"
#include "support/skip.hpp"

namespace vida::test {
namespace {

/// Golly finds the rule by its name, in `ruleFolder`.
void checkStepsAsGolly(const life::Rule& rule, const life::Field& cells, int generations,
                       const std::string& algorithm, const std::filesystem::path& ruleFolder) {
    const life::Topology field =
        must(life::Topology::make(life::Edges::Wall, cells.area().grown(generations + 1).size()));
    const life::Pattern start{life::Cells{cells, Rect::centred(cells.size()).corner()}, rule};
    const auto engine = must(life::reference::makeReferenceEngine(field, rule));
    must(engine->load(start.content));
    must(engine->advance(generations));

    const ScratchFolder folder;
    must(life::savePattern(start, folder.file("start.mc")));
    const life::Cells gollys =
        cellsOf(runInGolly(folder.file("start.mc"), algorithm, generations, ruleFolder, rule));
    CHECK(firstDifference(engine->read(field.area()), gollys.read(field.area()))
              .value_or(Point{-1, -1}) == Point{-1, -1});
}

life::Field evenlyRandom(Coord side, int states, Random& random) {
    life::Field cells{{side, side}};
    for (Coord y = 0; y < side; ++y)
        for (Coord x = 0; x < side; ++x) cells.set({x, y}, random.below(states));
    return cells;
}

}  // namespace

TEST_CASE("the built-in tables step as Golly's do", "[golly][tables]") {
    if (!life::gollyFolder()) SKIP("Golly is not installed");
    Random random{4};
    for (const life::BuiltInRule& each : life::builtInRules()) {
        CAPTURE(each.name);
        const life::Rule& rule = each.rule();
        const bool isTable = rule.file()->table.has_value();
        checkStepsAsGolly(rule, evenlyRandom(isTable ? 100 : 200, rule.states(), random), 1,
                          isTable ? "RuleLoader" : "JvN", *life::gollyFolder() / "Rules");
    }
}

TEST_CASE("tables of every neighbourhood and symmetry step as in Golly", "[golly][tables]") {
    if (!life::gollyFolder()) SKIP("Golly is not installed");
    Random random{9};
    const ScratchFolder rules;
    for (const TableKind& kind : tableKinds()) {
        // Golly writes out all 40,320 orderings of such rows, which takes it minutes.
        if (kind.neighbourhood == "Moore" && kind.symmetry == "permute") continue;
        CAPTURE(kind.neighbourhood, kind.symmetry);
        const life::Rule rule = randomTable(kind, kind.symmetry == "none" ? 2 : 4, 6, random);
        rules.write(rule.file()->name + ".rule", standaloneText(*rule.file()));
        checkStepsAsGolly(rule, randomCells({24, 24}, rule.states(), random), 2, "RuleLoader",
                          rules.path());
    }
}

}  // namespace vida::test
