#pragma once

#include <vector>

#include "life/rules/rule.hpp"

namespace vida::life {

/// The arrangements of neighbours that are rotations and reflections of one another.
struct HenselClass {
    /// '\0' for a count that has only one class.
    char letter;
    /// One arrangement of the class, with a dead centre.
    Block example;
};

// A Hexagonal `shape` has the twelve symmetries of the hexagon, and the letters o, m and p. Any
// other has the eight of the square, and Hensel's letters.

/// The classes with this many live neighbours, in the customary order of their letters.
std::vector<HenselClass> henselClasses(int neighbours, Neighbourhood shape = Neighbourhood::Square);

/// Sets the entry for `block` and for each of its rotations and reflections.
void setClass(BlockSet& table, Block block, bool alive,
              Neighbourhood shape = Neighbourhood::Square);

/// The rule reflected in the diagonal from north-west to south-east.
BlockSet transposed(const BlockSet& table);

bool isIsotropic(const BlockSet& table, Neighbourhood shape = Neighbourhood::Square);

/// For a table that is isotropic in its shape: as counts if they say the same, or else in letters.
Rule ruleOfLetters(const BlockTable& table);

}  // namespace vida::life
