#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vida {

// These ignore the locale: only ASCII has classes and cases.
constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char toLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool isLetter(char c) {
    return toLower(c) >= 'a' && toLower(c) <= 'z';
}

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);

/// The whole of `text` as a decimal integer, with an optional sign.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// The whole of `text` as a finite decimal number.
std::optional<double> parseNumber(std::string_view text);

/// Untrusted text made fit for a one-line message: cut short, with `?` for control characters and
/// for bytes that are not UTF-8.
std::string printable(std::string_view text, std::size_t maxLength = 120);

/// "1234567" as "1,234,567".
std::string withSeparators(std::string_view digits);

}  // namespace vida
