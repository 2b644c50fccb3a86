#pragma once

#include <map>
#include <string>

#include "life/rules/rule.hpp"

namespace vida::life {

/// From apgcode to English name, for the objects that have one under this rule. An object of Life
/// keeps its name in any rule under which it has the same phases.
std::map<std::string, std::string> objectNames(const Rule& rule);

}  // namespace vida::life
