#include "life/rules/rule.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "life/rules/hensel.hpp"

namespace vida::life {
namespace {

Transition transitionOf(const WrittenRule& written) {
    return visitCases(
        written, [](const WrittenTable& form) { return Transition{form.table}; },
        [](const RangeCounts& counts) {
            return counts.range == 1 ? Transition{tableOf(counts)} : Transition{counts};
        });
}

StateInfo decayStateInfo(int state, int states) {
    using Role = StateColour::Role;
    if (state == 0) return {"dead", {Role::Dead}, false};
    if (state == 1) return {"alive", {Role::Alive}, true};
    // The root makes the first steps of a long decay differ the most, which is where the eye is.
    const float fade =
        std::sqrt(static_cast<float>(state - 2) / static_cast<float>(std::max(states - 3, 1)));
    return {states == 3 ? "dying" : fmt::format("dying {}", state - 1), {Role::Dying, fade}, false};
}

}  // namespace

Rule::Rule() : Rule{WrittenTable{conwayTable(), Family::Totalistic}} {}

Rule::Rule(WrittenRule written)
    : written_{std::move(written)}, transition_{transitionOf(written_)} {
    visitCases(
        transition_,
        [this](const BlockTable& table) {
            states_ = table.states;
            shape_ = table.shape;
            background_ = backgroundOf(table);
        },
        [this](const RangeCounts& counts) {
            states_ = counts.states;
            range_ = counts.range;
            shape_ = counts.shape;
            background_ = backgroundOf(counts);
        });
    assert(states_ >= 2 && states_ <= kMaxStates && range_ >= 1 && range_ <= kMaxRange);
}

Rule Rule::totalistic(CountSet birth, CountSet survival, Neighbourhood shape, int states) {
    const RangeCounts counts{.birth = std::move(birth),
                             .survival = std::move(survival),
                             .shape = shape,
                             .states = states};
    return Rule{WrittenTable{tableOf(counts), Family::Totalistic}};
}

Rule Rule::largerThanLife(RangeCounts counts) {
    return Rule{std::move(counts)};
}

Rule Rule::map(const BlockSet& lives, Neighbourhood shape, int states) {
    return Rule{WrittenTable{{lives, shape, states}, Family::Map}};
}

Rule Rule::fromTable(const BlockSet& lives, int states) {
    const BlockTable table{lives, Neighbourhood::Square, states};
    if (const auto counts = countsInAnyShape(table))
        return Rule{WrittenTable{{lives, counts->shape, states}, Family::Totalistic}};
    return Rule{WrittenTable{table, isIsotropic(lives) ? Family::Isotropic : Family::Map}};
}

Family Rule::family() const {
    return visitCases(
        written_, [](const WrittenTable& form) { return form.family; },
        [](const RangeCounts&) { return Family::LargerThanLife; });
}

StateInfo Rule::stateInfo(int state) const {
    assert(state >= 0 && state < states_);
    return visitCases(
        transition_, [&](const BlockTable& table) { return decayStateInfo(state, table.states); },
        [&](const RangeCounts& counts) { return decayStateInfo(state, counts.states); });
}

Rule Rule::withStates(int states) const {
    return visitCases(
        written_,
        [&](WrittenTable form) {
            form.table.states = states;
            return Rule{form};
        },
        [&](RangeCounts counts) {
            counts.states = states;
            return Rule{std::move(counts)};
        });
}

bool Rule::isotropic() const {
    return visitCases(
        transition_, [](const BlockTable& table) { return isIsotropic(table.lives); },
        [](const RangeCounts&) { return true; });
}

}  // namespace vida::life
