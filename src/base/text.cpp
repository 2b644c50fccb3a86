#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <locale>
#include <sstream>

#include "base/unicode.hpp"

namespace vida {

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string lowered(std::string_view text) {
    std::string result{text};
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && isDigit(text[1])) text.remove_prefix(1);
    std::int64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

std::optional<double> parseNumber(std::string_view text) {
    // Not every standard library has from_chars for doubles yet, and strtod follows the locale.
    std::istringstream in{std::string{text}};
    in.imbue(std::locale::classic());
    double value = 0;
    if (!(in >> value) || !in.eof()) return std::nullopt;
    return value;
}

std::string printable(std::string_view text, std::size_t maxLength) {
    std::string result;
    while (!text.empty() && result.size() < maxLength) {
        const Character character = takeCharacter(text);
        result += character.code && !isControl(*character.code) ? character.bytes : "?";
    }
    return text.empty() ? result : result + "...";
}

std::string withSeparators(std::string_view digits) {
    std::string result;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i > 0 && isDigit(digits[i - 1]) && (digits.size() - i) % 3 == 0) result += ',';
        result += digits[i];
    }
    return result;
}

}  // namespace vida
