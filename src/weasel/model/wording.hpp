#pragma once

#include <cstdint>
#include <string>

namespace vida::weasel {

// Numbers are written in the way of the language in use. The examples are English.

/// "1,234,567".
std::string grouped(std::uint64_t value);

/// A number that is not negative, as one would say it: "35.3", "16,480", "13.9 million", "2.4e50".
std::string roughNumber(double value);

/// The same, to be followed by a noun, for which some languages add a word: "13,9 millones de".
std::string roughQuantity(double value);

/// From here on there is no everyday word for a number.
inline constexpr double kBeyondWords = 999.5e12;

/// In at most five characters, for a cell of a table: "35", "876", "1.2k", "14M", "2e50".
std::string shortNumber(double value);

/// A number too large for a double, as `mantissa` times 10 to the `exponent`.
struct Scientific {
    /// From 1.0 to 9.9, with one decimal.
    double mantissa = 1;
    int exponent = 0;
};
Scientific scientific(double log10Value);

/// As roughNumber, from the base-10 logarithm.
std::string roughPower(double log10Value);

/// Keeps the first digit and zeroes the rest, to make a limit that is easy to state.
std::uint64_t roundedDown(std::uint64_t value);

}  // namespace vida::weasel
