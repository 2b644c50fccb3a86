#include "life/rules/rule.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "base/translation.hpp"
#include "life/rules/hensel.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/neighbourhood.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/rules/wolfram.hpp"

namespace vida::life {
namespace {

Transition transitionOf(const WrittenRule& written) {
    return visitCases(
        written, [](const WrittenTable& form) { return Transition{form.table}; },
        [](const RangeCounts& counts) {
            return fitsBlock(counts) ? Transition{tableOf(counts)} : Transition{counts};
        },
        [](const WrittenMarked& form) {
            // Under B0 the cells that are stored, and so marked, differ from the background.
            return Transition{MarkedTable{storedSteps(form.base.table)[0], form.marks}};
        },
        [](const WrittenFile& form) { return Transition{form.file->tree}; });
}

Neighbourhood shapeRead(const StateTree& tree) {
    const std::size_t neighbours = tree.inputs().size() - 1;
    if (neighbours <= 4) return Neighbourhood::Diamond;
    return neighbours == 6 ? Neighbourhood::Hexagonal : Neighbourhood::Square;
}

StateInfo fileStateInfo(const RuleFile& file, int state) {
    const auto role = state == 0 ? StateColour::Role::Dead : StateColour::Role::Own;
    return {!file.names[state].empty() ? (file.builtIn ? tr(file.names[state]) : file.names[state])
            : state == 0               ? tr("empty")
                                       : tr("state {}", state),
            {.role = role, .rgb = file.colours[state]},
            file.active[state]};
}

StateInfo decayStateInfo(int state, int states) {
    using Role = StateColour::Role;
    if (state == 0) return {tr("dead"), {Role::Dead}, false};
    if (state == 1) return {tr("alive"), {Role::Alive}, true};
    // The root makes the first steps of a long decay differ the most, which is where the eye is.
    const float fade =
        std::sqrt(static_cast<float>(state - 2) / static_cast<float>(std::max(states - 3, 1)));
    return {states == 3 ? tr("dying") : tr("dying {}", state - 1), {Role::Dying, fade}, false};
}

}  // namespace

bool operator==(const WrittenFile& a, const WrittenFile& b) {
    return a.file == b.file || (a.file->name == b.file->name && a.file->text == b.file->text &&
                                a.file->borrowed == b.file->borrowed);
}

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
            range_ = reachOf(counts);
            shape_ = counts.shape;
            background_ = backgroundOf(counts);
        },
        [this](const MarkedTable& table) {
            states_ = table.states();
            shape_ = table.base.shape;
        },
        [this](const StateTree& tree) {
            states_ = tree.states();
            shape_ = shapeRead(tree);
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

Rule Rule::wolfram(int number) {
    assert(number >= 0 && number < 256 && number % 2 == 0);
    return Rule{WrittenTable{{wolframTable(number)}, Family::Wolfram}};
}

Rule Rule::fromTable(const BlockSet& lives, int states) {
    const BlockTable table{lives, Neighbourhood::Square, states};
    if (const auto counts = countsInAnyShape(table))
        return Rule{WrittenTable{{lives, counts->shape, states}, Family::Totalistic}};
    if (isIsotropic(lives, Neighbourhood::Hexagonal))
        return Rule{WrittenTable{{lives, Neighbourhood::Hexagonal, states}, Family::Isotropic}};
    return Rule{WrittenTable{table, isIsotropic(lives) ? Family::Isotropic : Family::Map}};
}

Family Rule::family() const {
    return visitCases(
        written_, [](const WrittenTable& form) { return form.family; },
        [](const RangeCounts&) { return Family::LargerThanLife; },
        [](const WrittenMarked&) { return Family::Marked; },
        [](const WrittenFile&) { return Family::File; });
}

const RuleFile* Rule::file() const {
    const auto* form = std::get_if<WrittenFile>(&written_);
    return form != nullptr ? form->file.get() : nullptr;
}

bool Rule::decays() const {
    return family() != Family::Marked && family() != Family::File;
}

bool Rule::fillsEmptySpace() const {
    return file() != nullptr && file()->tree.next({}) != 0;
}

StateInfo Rule::stateInfo(int state) const {
    assert(state >= 0 && state < states_);
    return visitCases(
        transition_, [&](const BlockTable& table) { return decayStateInfo(state, table.states); },
        [&](const RangeCounts& counts) { return decayStateInfo(state, counts.states); },
        [&](const MarkedTable& table) { return markedStateInfo(table.marks, state); },
        [&](const StateTree&) { return fileStateInfo(*file(), state); });
}

Rule Rule::withStates(int states) const {
    return visitCases(
        written_,
        [&](WrittenTable form) {
            form.table.states = states;
            if (form.family == Family::Wolfram && states > 2) form.family = Family::Map;
            return Rule{form};
        },
        [&](RangeCounts counts) {
            counts.states = states;
            if (!counts.stateWeights.empty()) counts.stateWeights.resize(states);
            return Rule{std::move(counts)};
        },
        [this](const WrittenMarked&) { return *this; },
        [this](const WrittenFile&) { return *this; });
}

bool Rule::isotropic() const {
    return visitCases(
        transition_, [](const BlockTable& table) { return isIsotropic(table.lives); },
        [](const RangeCounts& counts) { return isIsotropic(counts); },
        [](const MarkedTable& table) {
            // Walls and labels are seen in the shape, even if the live cells there do not matter.
            return table.base.shape != Neighbourhood::Hexagonal && isIsotropic(table.base.lives);
        },
        [this](const StateTree&) { return file()->isotropic; });
}

}  // namespace vida::life
