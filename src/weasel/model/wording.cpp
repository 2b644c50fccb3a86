#include "weasel/model/wording.hpp"

#include <fmt/core.h>
#include <array>
#include <cmath>
#include <utility>

#include "base/large_numbers.hpp"
#include "base/translation.hpp"

namespace vida::weasel {
namespace {

/// Just under 1000: what is smaller still has three digits once it is rounded.
constexpr double kThreeDigits = 999.5;

std::string withExponent(double log10Value) {
    const Scientific parts = scientific(log10Value);
    return trFigures(fmt::format("{:.1f}e{}", parts.mantissa, parts.exponent));
}

}  // namespace

std::string grouped(std::uint64_t value) {
    return trNumber(value);
}

std::string roughNumber(double value) {
    return largeNumberInWords(value).value_or(roughQuantity(value));
}

std::string roughQuantity(double value) {
    if (!std::isfinite(value)) return tr("more than 1e308");
    if (value < kThreeDigits) return trFigures(fmt::format("{:.4g}", std::round(value * 10) / 10));
    if (value < kThreeDigits * 1e3) return grouped(static_cast<std::uint64_t>(std::llround(value)));
    double scaled = value / 1e6;
    for (const auto& [one, many] :
         {std::pair{trc("before a noun", "1 million"), trc("before a noun", "{} million")},
          std::pair{trc("before a noun", "1 billion"), trc("before a noun", "{} billion")},
          std::pair{trc("before a noun", "1 trillion"), trc("before a noun", "{} trillion")}}) {
        const std::string figure = fmt::format("{:.3g}", scaled);
        if (figure == "1") return one;
        if (scaled < kThreeDigits) return fmt::format(fmt::runtime(many), trFigures(figure));
        scaled /= 1000;
    }
    return withExponent(std::log10(value));
}

std::string shortNumber(double value) {
    if (!std::isfinite(value)) return tr("never");
    double scaled = value;
    for (const char* suffix : std::array{"", "k", "M"}) {
        if (scaled < kThreeDigits)
            return trFigures(fmt::format("{:.{}f}{}", scaled, scaled < 9.95 ? 1 : 0, suffix));
        scaled /= 1000;
    }
    int exponent = static_cast<int>(std::log10(value / 0.95));
    return fmt::format("{:.0f}e{}", value / std::pow(10.0, exponent), exponent);
}

Scientific scientific(double log10Value) {
    const double exponent = std::floor(log10Value);
    const double mantissa = std::round(10 * std::pow(10.0, log10Value - exponent)) / 10;
    if (mantissa >= 10) return {1, static_cast<int>(exponent) + 1};
    return {mantissa, static_cast<int>(exponent)};
}

std::string roughPower(double log10Value) {
    if (log10Value < 15) return roughNumber(std::pow(10.0, log10Value));
    return withExponent(log10Value);
}

std::uint64_t roundedDown(std::uint64_t value) {
    std::uint64_t unit = 1;
    while (value / unit >= 10) unit *= 10;
    return value / unit * unit;
}

}  // namespace vida::weasel
