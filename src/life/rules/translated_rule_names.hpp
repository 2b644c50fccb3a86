#pragma once

// What Spanish and Catalan classrooms call the named rules. These names work in every language.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vida::life {

/// The NamedRule's own name. Case, accents, spaces and punctuation do not count.
std::optional<std::string_view> ruleNameBehind(std::string_view translated);
std::vector<std::string> translatedNamesOfRule(std::string_view name);

}  // namespace vida::life
