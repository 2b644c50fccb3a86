#pragma once

#include <map>
#include <string>

#include "core/rule.hpp"

namespace vida::analysis {

/// From apgcode to name, for the objects that have one under this rule.
std::map<std::string, std::string> objectNames(const core::Rule& rule);

}  // namespace vida::analysis
