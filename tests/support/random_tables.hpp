#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "life/rules/rule.hpp"

namespace vida::test {

/// A neighbourhood and a symmetry, as a rule file names them.
struct TableKind {
    std::string_view neighbourhood;
    std::string_view symmetry;
};

/// Every pair that a table may have.
const std::vector<TableKind>& tableKinds();

/// A table of so many random rows, and then some that keep the other cells moving. It leaves empty
/// space empty.
life::Rule randomTable(const TableKind& kind, int states, int rows, Random& random);

/// A tree with no symmetry, of 4 or 8 neighbours, with up to `width` nodes at each depth.
life::Rule randomTree(int neighbours, int states, int width, bool fillsEmptySpace, Random& random);

}  // namespace vida::test
