#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "life/search/results.hpp"

namespace vida::life::search {

/// One line of JSON, which docs/search.md describes. `names` is from apgcode to name.
std::string toJson(const SearchResults& results, const std::map<std::string, std::string>& names);

/// Errors begin with `sourceName`.
Result<SearchResults> readResults(std::string_view bytes, std::string_view sourceName);
Result<SearchResults> loadResults(const std::filesystem::path& path);

}  // namespace vida::life::search
