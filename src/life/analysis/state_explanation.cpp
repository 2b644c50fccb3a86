#include "life/analysis/state_explanation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/tables/rule_file.hpp"

namespace vida::life {
namespace {

/// "3 (wire)", or "3" if it has no name.
std::string stateInWords(const Rule& rule, int state) {
    if (rule.file() != nullptr && rule.file()->names[state].empty()) return std::to_string(state);
    return fmt::format("{} ({})", state, printable(rule.stateInfo(state).name, 60));
}

std::string changeInWords(const Explanation& why) {
    if (why.next == why.state)
        return fmt::format("It stays in state {}.", stateInWords(why.rule, why.state));
    return fmt::format("It goes from state {} to {}.", stateInWords(why.rule, why.state),
                       stateInWords(why.rule, why.next));
}

/// Whether a row matches only through the table's symmetry.
bool matchesTurned(const StateTable& table, const RowMatch& match, const NineStates& cells) {
    const std::span<const int> places = placesOf(table.neighbourhood);
    for (std::size_t i = 0; i < places.size(); ++i)
        if (cells[places[i]] != cells[match.places[i]]) return true;
    return false;
}

std::string matchInWords(const StateTable& table, const RowMatch& match, const NineStates& cells) {
    const char* how = !matchesTurned(table, match, cells) ? ""
                      : table.symmetry.permutes           ? ", with its neighbours in another order"
                      : !table.symmetry.reflects          ? ", once it is turned"
                      : table.symmetry.rotations == 1     ? ", once it is mirrored"
                                                          : ", once it is turned or mirrored";
    return fmt::format("The row on line {} is the first to match{}.", table.rows[match.row].line,
                       how);
}

}  // namespace

Explanation explainedByFile(Explanation why, const NineStates& cells) {
    const RuleFile& file = *why.rule.file();
    why.clause = Explanation::Clause::Lookup;
    why.next = file.tree.next(cells);
    if (!file.table) {
        std::string around;
        for (const int at : {place::kNorth, place::kNorthEast, place::kEast, place::kSouthEast,
                             place::kSouth, place::kSouthWest, place::kWest, place::kNorthWest})
            if (std::ranges::count(file.tree.inputs(), at) > 0)
                around += fmt::format("{}{}", around.empty() ? "" : ", ", cells[at]);
        why.title = why.next == why.state ? "No change" : "Change";
        why.reason = fmt::format(
            "{} This rule has no rows, but looks up the neighbours: {}, clockwise from north.",
            changeInWords(why), around);
    } else if ((why.match = matchRow(*file.table, cells))) {
        why.title = fmt::format("Row {}", why.match->row + 1);
        why.reason = matchInWords(*file.table, *why.match, cells) + ' ' + changeInWords(why);
    } else {
        why.title = "No row";
        why.reason = "No row of the table matches. " + changeInWords(why);
    }
    return why;
}

Explanation withMarksExplained(Explanation why, const NineStates& cells) {
    const auto& table = std::get<MarkedTable>(why.rule.transition());
    NineStates withoutWalls = cells;
    std::ranges::replace(withoutWalls, State{kWallState}, State{0});
    why.state = cells[place::kCentre];
    why.next = nextState(table, cells);

    if (why.state == kWallState || nextState(table, withoutWalls) != why.next) {
        why.clause = Explanation::Clause::Wall;
        why.title = "Wall";
        if (why.state == kWallState) {
            why.reason = "A wall never changes, and kills the live cells beside it.";
            return why;
        }
        why.reason = why.state % 2 != 0 ? "It is beside a wall, which kills it whatever the count."
                                        : "It is beside a wall, which erases it.";
    } else if (why.clause == Explanation::Clause::Birth && why.next > 7) {
        why.reason += " It takes after its live neighbours.";
    } else if (why.clause == Explanation::Clause::NoBirth && why.next != why.state) {
        why.reason += " Its label changes all the same.";
    }
    if (why.state > 1 || why.next > 1) why.reason += ' ' + changeInWords(why);
    return why;
}

}  // namespace vida::life
