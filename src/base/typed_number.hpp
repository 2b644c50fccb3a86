#pragma once

// Numbers as people type them into the window, where a comma may be a decimal point or may part
// thousands.

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace vida {

enum class NumberKind { Whole, Real };

/// "0,01" as "0.01", and "1,000,000" as "1000000". "1,500" is 1500 where only a whole number will
/// do, and is refused where it could as well be 1.5.
Result<std::string> withoutCommas(std::string_view typed, NumberKind kind);

/// All of the text as a double, an int, an int64_t or a uint64_t.
template <class Number>
Result<Number> parseTypedNumber(std::string_view typed);

}  // namespace vida
