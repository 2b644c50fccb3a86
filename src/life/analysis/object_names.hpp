#pragma once

#include <map>
#include <string>

#include "life/rules/rule.hpp"

namespace vida::life {

/// From apgcode to name, for the objects that have one under this rule.
std::map<std::string, std::string> objectNames(const Rule& rule);

}  // namespace vida::life
