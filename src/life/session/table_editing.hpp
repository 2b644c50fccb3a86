#pragma once

// The changes that the table editor can make to a rule. Each acts on the rule's text, so comments,
// colours and icons stay as they are.

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <variant>

#include "life/rules/tables/rule_file.hpp"

namespace vida::life {

/// Any of these states, whatever the row's other cells are in. That takes a variable which the row
/// does not use yet, and one is defined unless there is one to spare.
using OneOf = std::set<int>;

struct SetEntry {
    std::size_t row = 0;
    /// Among the row's inputs; one past them is the result.
    std::size_t place = 0;
    std::variant<TableEntry, OneOf> entry;
};
/// A row that changes nothing until it is edited: empty space stays empty.
struct AddRow {
    std::size_t at = 0;
};
/// The copy comes before the row, so that it has the first say.
struct CopyRow {
    std::size_t row = 0;
};
struct RemoveRow {
    std::size_t row = 0;
};
struct MoveRow {
    std::size_t row = 0;
    /// Its index afterwards.
    std::size_t to = 0;
};

using TableEdit = std::variant<SetEntry, AddRow, CopyRow, RemoveRow, MoveRow>;

/// The result keeps the file's name and path.
Result<Rule> withTableEdited(const RuleFile& file, const TableEdit& edit);

OneOf statesAllowedBy(const StateTable& table, const TableEntry& entry);
/// Every state, and then each other set of several that one of the table's variables stands for.
std::vector<OneOf> setsOfStatesIn(const StateTable& table);

/// The text of a .rule file of this name.
std::string textRenamed(const RuleFile& file, std::string_view name);

}  // namespace vida::life
