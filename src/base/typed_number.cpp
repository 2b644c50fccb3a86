#include "base/typed_number.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida {
namespace {

/// Whether it is a whole number with a comma before every three digits, as the window shows them.
bool partsThousands(std::string_view number) {
    if (number.starts_with('+') || number.starts_with('-')) number.remove_prefix(1);
    std::string digits{number};
    std::erase(digits, ',');
    return !digits.starts_with('0') && std::ranges::all_of(digits, isDigit) &&
           withSeparators(digits) == number;
}

/// Whether it is "1.103" or "1.000.000" in a language that shows thousands so. Where a fraction
/// will do, a single point is still a decimal point.
bool partsThousandsWithPoints(std::string number, NumberKind kind) {
    const auto points = std::ranges::count(number, '.');
    if (points < (kind == NumberKind::Whole ? 1 : 2) || number.find(',') != std::string::npos)
        return false;
    std::ranges::replace(number, '.', ',');
    return trNumber(1000) == "1.000" && partsThousands(number);
}

}  // namespace

Result<std::string> withoutCommas(std::string_view typed, NumberKind kind) {
    std::string text{trimmed(typed)};
    if (partsThousandsWithPoints(text, kind)) std::erase(text, '.');
    const auto commas = std::ranges::count(text, ',');
    if (commas == 0) return text;

    const std::size_t exponent = std::min(text.find_first_of("eE^"), text.size());
    const bool thousands = text.rfind(',') < exponent && partsThousands(text.substr(0, exponent));
    const bool decimal = commas == 1 && text.find('.') == std::string::npos;
    // 1.5e3 is a whole number.
    const bool takesFraction =
        kind == NumberKind::Real || text.find_first_of("eE") != std::string::npos;
    std::string asThousands = text;
    std::erase(asThousands, ',');
    std::string asDecimal = text;
    std::ranges::replace(asDecimal, ',', '.');

    if (thousands && decimal && takesFraction)
        return fail("'{}' could mean {} or {}; type one of those", printable(text),
                    printable(asThousands), printable(asDecimal));
    if (thousands) return asThousands;
    if (decimal && takesFraction) return asDecimal;
    return kind == NumberKind::Whole ? fail("'{}' is not a whole number", printable(text))
                                     : fail("'{}' is not a number", printable(text));
}

template <class Number>
Result<Number> parseTypedNumber(std::string_view typed) {
    constexpr bool kReal = std::is_floating_point_v<Number>;
    VIDA_TRY(const std::string text,
             withoutCommas(typed, kReal ? NumberKind::Real : NumberKind::Whole));
    if constexpr (kReal) {
        if (const auto value = parseNumber(text)) return *value;
        return fail("'{}' is not a number", printable(typed));
    } else {
        Number value = 0;
        const char* end = text.data() + text.size();
        const bool plus = text.size() > 1 && text[0] == '+' && isDigit(text[1]);
        const auto [stop, error] = std::from_chars(text.data() + (plus ? 1 : 0), end, value);
        if (error == std::errc{} && stop == end) return value;
        if (error == std::errc::result_out_of_range || parseInteger(text))
            return fail("'{}' is not between {} and {}", printable(typed),
                        std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max());
        return fail("'{}' is not a whole number", printable(typed));
    }
}

template Result<double> parseTypedNumber(std::string_view);
template Result<int> parseTypedNumber(std::string_view);
template Result<std::int64_t> parseTypedNumber(std::string_view);
template Result<std::uint64_t> parseTypedNumber(std::string_view);

}  // namespace vida
