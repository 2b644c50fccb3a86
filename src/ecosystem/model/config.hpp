#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// `base` with the values that the TOML text sets. Errors begin with `name` and the line. Each
/// value is checked alone, since flags may follow; a World checks them together.
Result<Parameters> readConfig(std::string_view toml, std::string_view name, Parameters base = {});
Result<Parameters> loadConfig(const std::filesystem::path& path, const Parameters& base = {});

/// Every parameter as TOML, with its meaning as a comment.
std::string writeConfig(const Parameters& parameters);

}  // namespace vida::ecosystem
