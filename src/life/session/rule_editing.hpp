#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "life/rules/rule.hpp"

namespace vida::life {

/// Birth or survival with some number of neighbours, under a rule of range 1.
struct RuleClause {
    bool survival = false;
    int count = 0;

    /// "B3" or "S2".
    [[nodiscard]] std::string name() const;
};

/// In how many arrangements of its neighbours a clause holds.
enum class Holds { Never, Sometimes, Always };
Holds holds(const BlockTable& table, RuleClause clause);
/// B0 needs two states, and a count cannot exceed the neighbourhood.
bool canToggle(const BlockTable& table, RuleClause clause);
/// A clause that holds only sometimes comes to hold always.
Rule toggled(const WrittenTable& rule, RuleClause clause);

/// Flips the outcome of one block; with `wholeClass`, of its rotations and reflections too.
/// Nothing if that would give B0 to a rule of more than two states.
std::optional<Rule> toggledBlock(const BlockTable& table, Block block, bool wholeClass);

/// More than two states drop B0.
Rule withStates(const Rule& rule, int states);
/// The rule's own table. One that sees further has none, and gets Life's with its own states.
BlockTable nearestTable(const Rule& rule);
/// The nearest B/S rule on a neighbourhood of range 1.
Rule asTotalistic(const Rule& rule, Neighbourhood shape);

struct Variant {
    Rule rule;
    /// What differs, such as "+B6".
    std::string change;
};

/// The kinds of edit, by name: whole counts first, and then letters, a few clauses at a time.
std::vector<std::string> variantGroups(const Rule& rule);
/// The first group of letters for a rule that is written with letters.
std::size_t nearestVariantGroup(const Rule& rule);
/// The rules one edit away, in one of those groups: at most 18. A table has none.
std::vector<Variant> variantsOf(const Rule& rule, std::size_t group = 0);
/// These keep the family, and History or Super. Neither brings in B0 or B1, which flood any field.
Rule mutated(const Rule& rule, Random& random);
Rule randomRuleLike(const Rule& rule, Random& random);

/// Back and forward through the rules tried, as in a web browser.
class RuleHistory {
public:
    /// Does nothing if it is the current one. Otherwise the rules ahead are forgotten.
    void visit(const Rule& rule);
    /// The rule one step back (-1) or forward (1), or null.
    [[nodiscard]] const Rule* peek(int step) const;
    void move(int step) { current_ += step; }

private:
    std::vector<Rule> rules_;
    std::ptrdiff_t current_ = -1;
};

}  // namespace vida::life
