#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "life/engine.hpp"

namespace vida::test {

life::Rule rule(std::string_view text);
/// From a Golly suffix without its colon: "T30,20".
life::Topology grid(std::string_view suffix);
/// From rows of '.', 'o' and the digits 2 to 9, separated by '/'.
life::Field picture(std::string_view rows);

enum class RuleKind {
    LifeLike,
    BornFromNothing,
    Hexagonal,
    VonNeumann,
    Isotropic,
    Map,
    Generations,
    LargerThanLife,
    History,
    Super,
    Table,
    Tree
};
/// Those whose states are dead, alive and dying.
inline constexpr std::array kRuleKinds{RuleKind::LifeLike,    RuleKind::BornFromNothing,
                                       RuleKind::Hexagonal,   RuleKind::VonNeumann,
                                       RuleKind::Isotropic,   RuleKind::Map,
                                       RuleKind::Generations, RuleKind::LargerThanLife};

/// The rest. None of them fills empty space.
inline constexpr std::array kManyStateKinds{RuleKind::History, RuleKind::Super, RuleKind::Table,
                                            RuleKind::Tree};
/// Both lists, one after the other.
std::vector<RuleKind> everyRuleKind();

life::Rule randomRule(RuleKind kind, Random& random);
/// With random shifts and twists where the edges take them. A sphere uses the width for both sides.
life::Topology randomTopology(life::Edges edges, Size size, Random& random);
/// About half of the cells are dead, and the rest take any of the states.
life::Field randomCells(Size size, int states, Random& random);

/// Fails the test, naming the first wrong cell, unless two bounded engines agree in generation,
/// cells, population and bounds.
void requireSameWorld(const life::Engine& engine, const life::Engine& expected);

}  // namespace vida::test
