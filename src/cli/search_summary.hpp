#pragma once

#include <map>
#include <string>

#include "life/rules/rule.hpp"
#include "life/search/results.hpp"

namespace vida::cli {

/// The report of `vida search` for people. `names` is from apgcode to name.
void printSearchSummary(const life::search::SearchResults& results, const life::Rule& rule,
                        const std::map<std::string, std::string>& names);

}  // namespace vida::cli
