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
        return tr("It stays in state {}.", stateInWords(why.rule, why.state));
    return tr("It goes from state {} to {}.", stateInWords(why.rule, why.state),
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
    const auto line = table.rows[match.row].line;
    if (!matchesTurned(table, match, cells))
        return tr("The row on line {} is the first to match.", line);
    if (table.symmetry.permutes)
        return tr("The row on line {} is the first to match, with its neighbours in another order.",
                  line);
    if (!table.symmetry.reflects)
        return tr("The row on line {} is the first to match, once it is turned.", line);
    if (table.symmetry.rotations == 1)
        return tr("The row on line {} is the first to match, once it is mirrored.", line);
    return tr("The row on line {} is the first to match, once it is turned or mirrored.", line);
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
        why.title = why.next == why.state ? tr("No change") : trc("noun", "Change");
        why.reason =
            changeInWords(why) + ' ' +
            tr("This rule has no rows, but looks up the neighbours: {}, clockwise from north.",
               around);
    } else if ((why.match = matchRow(*file.table, cells))) {
        why.title = tr("Row {}", why.match->row + 1);
        why.reason = matchInWords(*file.table, *why.match, cells) + ' ' + changeInWords(why);
    } else {
        why.title = tr("No row");
        why.reason = tr("No row of the table matches.") + (' ' + changeInWords(why));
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
        why.title = tr("Wall");
        if (why.state == kWallState) {
            why.reason = tr("A wall never changes, and kills the live cells beside it.");
            return why;
        }
        why.reason = why.state % 2 != 0
                         ? tr("It is beside a wall, which kills it whatever the count.")
                         : tr("It is beside a wall, which erases it.");
    } else if (why.clause == Explanation::Clause::Birth && why.next > 7) {
        why.reason.append(" ").append(tr("It takes after its live neighbours."));
    } else if (why.clause == Explanation::Clause::NoBirth && why.next != why.state) {
        why.reason.append(" ").append(tr("Its label changes all the same."));
    }
    if (why.state > 1 || why.next > 1) why.reason += ' ' + changeInWords(why);
    return why;
}

}  // namespace vida::life
