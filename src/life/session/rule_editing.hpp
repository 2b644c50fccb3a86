#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/rule.hpp"

namespace vida::model {

/// Birth or survival with some number of neighbours, under a rule of range 1.
struct Clause {
    bool survival = false;
    int count = 0;

    /// "B3" or "S2".
    [[nodiscard]] std::string name() const;
};

/// In how many arrangements of its neighbours a clause holds.
enum class Holds { Never, Sometimes, Always };
Holds holds(const core::Rule& rule, Clause clause);
/// B0 needs two states, and a count cannot exceed the neighbourhood.
bool canToggle(const core::Rule& rule, Clause clause);
/// A clause that holds only sometimes comes to hold always.
core::Rule toggled(const core::Rule& rule, Clause clause);

/// Flips the outcome of one block; with `wholeClass`, of its rotations and reflections too.
core::Rule toggledBlock(const core::Rule& rule, core::Block block, bool wholeClass);

/// More than two states drop B0.
core::Rule withStates(const core::Rule& rule, int states);
/// The nearest B/S rule on a neighbourhood of range 1.
core::Rule asTotalistic(const core::Rule& rule, core::Neighbourhood shape);
/// The nearest Larger than Life rule: its counts are scaled to the new neighbourhood.
core::Rule asLargerThanLife(const core::Rule& rule, core::Neighbourhood shape, int range);

struct Variant {
    core::Rule rule;
    /// What differs, such as "+B6".
    std::string change;
};

/// The rules one edit away: 18 for a rule like Life.
std::vector<Variant> variantsOf(const core::Rule& rule);
/// These keep the family. Neither brings in B0 or B1, which flood any field.
core::Rule mutated(const core::Rule& rule, core::Random& random);
core::Rule randomRuleLike(const core::Rule& rule, core::Random& random);

/// Back and forward through the rules tried, as in a web browser.
class RuleHistory {
public:
    /// Does nothing if it is the current one. Otherwise the rules ahead are forgotten.
    void visit(const core::Rule& rule);
    /// The rule one step back (-1) or forward (1), or null.
    [[nodiscard]] const core::Rule* peek(int step) const;
    void move(int step) { current_ += step; }

private:
    std::vector<core::Rule> rules_;
    std::ptrdiff_t current_ = -1;
};

}  // namespace vida::model
