#pragma once

#include <optional>
#include <string>

namespace vida {

/// "2.4 million", to three figures, in the user's language. Nothing for what rounds to less than a
/// million, or to a thousand trillion or more.
std::optional<std::string> largeNumberInWords(double number);

}  // namespace vida
