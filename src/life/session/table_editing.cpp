#include "life/session/table_editing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace vida::life {
namespace {

/// Whether its name stands for this variable at a line of the text.
bool inForceAt(const StateTable& table, int variable, int line) {
    const TableVariable& own = table.variables[variable];
    return own.line > 0 && own.line < line &&
           std::ranges::none_of(table.variables, [&](const TableVariable& other) {
               return other.name == own.name && other.line > own.line && other.line < line;
           });
}

std::string unusedVariableName(const std::string& stem, std::set<std::string>& taken) {
    for (int number = 1;; ++number) {
        std::string name = stem + std::to_string(number);
        if (taken.insert(name).second) return name;
    }
}

std::string lineOfRow(const StateTable& table, const TableRow& row) {
    return toString(table, row) + (row.comment.empty() ? "" : "  # " + row.comment) + '\n';
}

/// The row leaves its own line and goes before line `to`. Those of its variables that mean nothing
/// there, or something else, are defined again just above it, under new names.
Result<Rule> withRowWrittenAt(const RuleFile& file, StateTable table, const TableRow& row, int to) {
    // Rows that keep their line are written with the old names.
    const StateTable& old = *file.table;
    std::set<int> used{row.result.variable};
    for (const TableEntry& input : row.inputs) used.insert(input.variable);
    std::set<std::string> names;
    for (const TableVariable& variable : old.variables) names.insert(variable.name);
    std::string definitions;
    for (const int variable : used) {
        if (variable == TableEntry::kNoVariable || inForceAt(table, variable, to)) continue;
        TableVariable& renamed = table.variables[variable];
        renamed.name = unusedVariableName(renamed.name + (renamed.line > 0 ? "_" : ""), names);
        definitions += fmt::format("var {}={{", renamed.name);
        for (const int state : renamed.states) definitions += fmt::format("{},", state);
        definitions.back() = '}';
        definitions += '\n';
    }

    std::map<int, const TableRow*> rowAtLine;
    for (const TableRow& each : old.rows) rowAtLine[each.line] = &each;
    std::string text;
    std::string_view rest = file.text;
    for (int number = 1; !rest.empty() || number <= to; ++number) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1);
        rest.remove_prefix(line.size());
        if (number == to) text += definitions + lineOfRow(table, row);
        if (number == row.line) continue;
        // Below a variable, a row of digits with nothing between them is no longer read as a row.
        const bool needsCommas = !definitions.empty() && number >= to &&
                                 rowAtLine.contains(number) &&
                                 line.substr(0, line.find('#')).find(',') == line.npos;
        text += needsCommas ? lineOfRow(old, *rowAtLine[number]) : line;
    }
    return withText(file, text);
}

/// A variable is added to the table if need be.
TableEntry entryForOneOf(const OneOf& states, StateTable& table, const TableRow& row) {
    if (states.size() == 1) return {static_cast<std::uint8_t>(*states.begin())};
    for (int variable = 0; variable < std::ssize(table.variables); ++variable)
        if (statesAllowedBy(table, {.variable = variable}) == states &&
            inForceAt(table, variable, row.line) &&
            std::ranges::count(row.inputs, variable, &TableEntry::variable) == 0)
            return {.variable = variable};
    table.variables.push_back(
        {std::ssize(states) == table.states ? "any" : "v", {states.begin(), states.end()}});
    return {.variable = static_cast<int>(table.variables.size()) - 1};
}

auto noSuchRow() {
    return fail("the table has changed, and no longer has that row");
}

struct TableEditor {
    Result<Rule> operator()(const SetEntry& edit) const {
        if (edit.row >= table.rows.size()) return noSuchRow();
        TableRow row = table.rows[edit.row];
        const auto* given = std::get_if<TableEntry>(&edit.entry);
        if (edit.place > row.inputs.size() ||
            (given != nullptr && given->variable >= std::ssize(table.variables)))
            return noSuchRow();
        StateTable extended = table;
        TableEntry& entry = edit.place < row.inputs.size() ? row.inputs[edit.place] : row.result;
        entry = {};
        entry =
            given != nullptr ? *given : entryForOneOf(std::get<OneOf>(edit.entry), extended, row);
        if (row.result.isVariable() && extended.statesOf(row.result).size() > 1 &&
            std::ranges::count(row.inputs, row.result) == 0)
            return fail(
                "the result of row {} repeats {}, which no cell would have; change it first",
                edit.row + 1, printable(extended.variables[row.result.variable].name));
        return withRowWrittenAt(file, std::move(extended), row, row.line);
    }

    Result<Rule> operator()(const AddRow& edit) const {
        if (edit.at > table.rows.size()) return noSuchRow();
        const TableRow blank{std::vector<TableEntry>(placesOf(table.neighbourhood).size())};
        return withRowsReplaced(file, edit.at, 0, {&blank, 1});
    }

    Result<Rule> operator()(const CopyRow& edit) const {
        if (edit.row >= table.rows.size()) return noSuchRow();
        return withRowsReplaced(file, edit.row, 0, {&table.rows[edit.row], 1});
    }

    Result<Rule> operator()(const RemoveRow& edit) const {
        if (edit.row >= table.rows.size()) return noSuchRow();
        return withRowsReplaced(file, edit.row, 1, {});
    }

    Result<Rule> operator()(const MoveRow& edit) const {
        if (std::max(edit.row, edit.to) >= table.rows.size()) return noSuchRow();
        return withRowWrittenAt(file, table, table.rows[edit.row],
                                table.rows[edit.to].line + (edit.to > edit.row ? 1 : 0));
    }

    const RuleFile& file;
    const StateTable& table;
};

}  // namespace

Result<Rule> withTableEdited(const RuleFile& file, const TableEdit& edit) {
    if (!file.table) return fail("{} has no table of rows to edit", printable(file.name));
    return std::visit(TableEditor{file, *file.table}, edit);
}

OneOf statesAllowedBy(const StateTable& table, const TableEntry& entry) {
    const std::span<const std::uint8_t> states = table.statesOf(entry);
    return {states.begin(), states.end()};
}

std::vector<OneOf> setsOfStatesIn(const StateTable& table) {
    std::vector<OneOf> sets(1);
    for (int state = 0; state < table.states; ++state) sets[0].insert(state);
    for (int variable = 0; variable < std::ssize(table.variables); ++variable)
        if (OneOf states = statesAllowedBy(table, {.variable = variable});
            states.size() > 1 && std::ranges::count(sets, states) == 0)
            sets.push_back(std::move(states));
    return sets;
}

std::string textRenamed(const RuleFile& file, std::string_view name) {
    const std::string text = standaloneText(file);
    return fmt::format("@RULE {}{}", name, std::string_view{text}.substr(text.find('\n')));
}

}  // namespace vida::life
