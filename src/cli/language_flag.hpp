#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/options.hpp"

namespace vida::cli {

/// Sets the language from the environment, the settings and --lang, each of which beats the one
/// before, and returns the other arguments. It comes before any option is declared, so that the
/// help and every complaint about usage are in that language.
Result<std::vector<std::string>> takeLanguage(std::span<const std::string> arguments);

/// For the help and the manual.
void declareLanguage(Options& options);

}  // namespace vida::cli
