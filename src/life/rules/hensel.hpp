#pragma once

#include <vector>

#include "life/rules/transition.hpp"

namespace vida::life {

/// The arrangements of neighbours that are rotations and reflections of one another.
struct HenselClass {
    /// '\0' for 0 and 8 neighbours, which have one class each.
    char letter;
    /// One arrangement of the class, with a dead centre.
    Block example;
};

/// The classes with this many live neighbours (0 to 8), in the order Hensel gave the letters.
std::vector<HenselClass> henselClasses(int neighbours);

/// Sets the entry for `block` and for each of its rotations and reflections.
void setClass(BlockSet& table, Block block, bool alive);

/// The rule reflected in the diagonal from north-west to south-east.
BlockSet transposed(const BlockSet& table);

bool isIsotropic(const BlockSet& table);

}  // namespace vida::life
