#include "base/large_numbers.hpp"

#include "base/translation.hpp"

namespace vida {

std::optional<std::string> largeNumberInWords(double number) {
    const auto figure = [&](double unit) {
        return trFigures(fmt::format("{:.3g}", number / unit));
    };
    if (number < 999.5e3) return std::nullopt;
    if (number < 999.5e6) return trn("{} million", "{} million", figure(1e6));
    if (number < 999.5e9) return trn("{} billion", "{} billion", figure(1e9));
    if (number < 999.5e12) return trn("{} trillion", "{} trillion", figure(1e12));
    return std::nullopt;
}

}  // namespace vida
