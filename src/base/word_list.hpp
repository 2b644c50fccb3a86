#pragma once

#include <span>
#include <string>

namespace vida {

/// "a, b and c", in the user's language.
std::string listWithAnd(std::span<const std::string> items);
/// "a, b or c"
std::string listWithOr(std::span<const std::string> items);

}  // namespace vida
