#pragma once

// The @TABLE section of a rule file: rows of states, of which the first that matches decides.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "life/rules/state_tree.hpp"

namespace vida::life {

enum class TableNeighbourhood { VonNeumann, Moore, Hexagonal, OneDimensional };

/// The place in NineStates of each of a row's inputs: the centre, then clockwise from north.
std::span<const int> placesOf(TableNeighbourhood neighbourhood);

/// The other arrangements of its neighbours that a row stands for.
struct TableSymmetry {
    /// As the file has it: "none", "rotate4reflect", "permute".
    std::string name = "none";
    /// How many equal turns of the ring of neighbours, the whole turn included.
    int rotations = 1;
    bool reflects = false;
    /// Every ordering.
    bool permutes = false;

    friend bool operator==(const TableSymmetry&, const TableSymmetry&) = default;
};

/// The turns and reflections of a ring of neighbours, each as the input that lands in each place.
std::vector<std::vector<int>> imagesOf(const TableSymmetry& symmetry, int neighbours);

/// A name that is defined twice is two variables.
struct TableVariable {
    std::string name;
    /// In the declared order, without repeats.
    std::vector<std::uint8_t> states;
    /// In the rule file's text, from 1. Only later rows can use it.
    int line = 0;

    friend bool operator==(const TableVariable&, const TableVariable&) = default;
};

/// A state or a variable. A variable that occurs twice in a row has one value in both places.
struct TableEntry {
    static constexpr int kNoVariable = -1;

    std::uint8_t state = 0;
    /// An index into StateTable::variables.
    int variable = kNoVariable;

    [[nodiscard]] bool isVariable() const { return variable != kNoVariable; }
    friend bool operator==(const TableEntry&, const TableEntry&) = default;
};

struct TableRow {
    /// In the order of `placesOf`.
    std::vector<TableEntry> inputs;
    TableEntry result;
    /// In the rule file's text, from 1.
    int line = 0;
    /// What follows `#` on its line.
    std::string comment;

    friend bool operator==(const TableRow&, const TableRow&) = default;
};

struct StateTable {
    int states = 2;
    TableNeighbourhood neighbourhood = TableNeighbourhood::Moore;
    TableSymmetry symmetry;
    std::vector<TableVariable> variables;
    std::vector<TableRow> rows;

    /// The states that an entry of this table allows. Valid while both live.
    [[nodiscard]] std::span<const std::uint8_t> statesOf(const TableEntry& entry) const {
        if (entry.isVariable()) return variables[entry.variable].states;
        return {&entry.state, 1};
    }
};

/// The variables that occur more than once in a row, in the order of their names. Where several
/// choices of their values match, the earliest wins, with the first variable changing fastest.
std::vector<int> boundVariables(const StateTable& table, const TableRow& row);

struct RowMatch {
    /// An index into StateTable::rows.
    std::size_t row = 0;
    std::uint8_t result = 0;
    /// For each of the row's inputs, the place in NineStates of the cell that it matched. This
    /// differs from `placesOf` where a symmetry turned the row.
    std::array<int, 9> places{};
};

/// The row that fires, found by trying them in turn. With none, the cell keeps its state.
std::optional<RowMatch> matchRow(const StateTable& table, const NineStates& cells);

/// "0,a,1,b,2,3", without the comment.
std::string toString(const StateTable& table, const TableRow& row);

}  // namespace vida::life
