#pragma once

// Text and numbers in the user's language. The English text is the key into po/*.po, and text
// that has no translation stays English. Any thread may call these. See docs/languages.md.

#include <fmt/core.h>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace vida {

class Count;

struct Language {
    /// "ca"
    std::string code;
    /// What its speakers call it: "Català".
    std::string name;
};

/// English first.
std::span<const Language> languages();
/// English until `setLanguage`.
const Language& currentLanguage();
/// For every thread. False, and nothing changes, if no language has this code.
bool setLanguage(std::string_view code);

/// While one lives, its thread speaks English: for text that goes into JSON, CSV or a saved file.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
};

/// Marks text in a table for the translators. Call `tr` on it when it is shown.
constexpr const char* translatable(const char* english) {
    return english;
}

/// Of a literal, or of text marked with `translatable`. A translation lives as long as the program.
const char* tr(const char* english);
std::string tr(std::string_view english);
/// For English words that mean two things: `trc("verb", "Run")`.
const char* trc(const char* context, const char* english);

/// A number written the English way, such as "1,234.5" or "2.4e48", in the language's way.
std::string trFigures(std::string_view english);
/// "1,103" in English, "1.103" in Catalan.
std::string trNumber(const Count& count);

namespace detail {

std::string translatedInteger(std::uint64_t magnitude, bool negative);
std::string translatedReal(double value);

/// Bit i is set if argument i is a floating-point number.
template <class... Args>
constexpr unsigned realsAmong() {
    unsigned reals = 0;
    [[maybe_unused]] unsigned index = 0;
    ((reals |= unsigned{std::is_floating_point_v<std::decay_t<Args>>} << index++), ...);
    return reals;
}

std::string translatedFormat(fmt::string_view english, fmt::format_args args, unsigned reals);
std::string translatedPlural(fmt::string_view one, fmt::string_view many, std::string_view figure,
                             fmt::format_args args, unsigned reals);

}  // namespace detail

/// An integer with its thousands parted, or a real number to six figures.
template <class Number>
std::enable_if_t<std::is_arithmetic_v<Number>, std::string> trNumber(Number number) {
    if constexpr (std::is_floating_point_v<Number>) {
        return detail::translatedReal(static_cast<double>(number));
    } else {
        const auto bits = static_cast<std::uint64_t>(number);
        const bool negative = std::is_signed_v<Number> && (bits >> 63) != 0;
        return detail::translatedInteger(negative ? 0 - bits : bits, negative);
    }
}

/// Translates, then formats as fmt does. A real number gets the language's decimal mark. An integer
/// stays plain, as a seed, a year or a line number should: pass a quantity through `trNumber`.
/// A `translatable` format goes in as `fmt::runtime(format)`.
template <class First, class... Args>
std::string tr(fmt::format_string<First, Args...> english, First&& first, Args&&... args) {
    return detail::translatedFormat(english, fmt::make_format_args(first, args...),
                                    detail::realsAmong<First, Args...>());
}

/// `trn("{} cell", "{} cells", n)`. `n` is the first argument of the format: a number or a Count,
/// which goes through `trNumber`, or a figure already written in the language's way.
template <class Figure, class... Args>
std::string trn(fmt::format_string<std::string, Args...> one,
                fmt::format_string<std::string, Args...> many, const Figure& n, Args&&... args) {
    std::string figure;
    if constexpr (std::is_convertible_v<const Figure&, std::string_view>)
        figure = n;
    else
        figure = trNumber(n);
    return detail::translatedPlural(one, many, figure, fmt::make_format_args(figure, args...),
                                    detail::realsAmong<std::string, Args...>());
}

}  // namespace vida
