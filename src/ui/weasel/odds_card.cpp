// Blind chance against cumulative selection, in tries.
#include <array>
#include <cmath>

#include "ui/weasel/card.hpp"
#include "ui/weasel/context.hpp"
#include "weasel/model/wording.hpp"

namespace vida::ui {
namespace {

/// These are base-10 logarithms.
constexpr double kTriesASecond = 9;
constexpr double kSecondsAnHour = 3.556;
constexpr double kSecondsAYear = 7.499;
constexpr double kYearsOfTheUniverse = 10.14;
constexpr double kLargestInWords = 15;

/// In words or, where those run out, as a power of ten with a raised exponent.
std::string magnitude(double log10Value) {
    constexpr std::array<std::string_view, 10> kRaised{"⁰", "¹", "²", "³", "⁴",
                                                       "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (log10Value < kLargestInWords) return weasel::roughPower(log10Value);
    const weasel::Scientific value = weasel::scientific(log10Value);
    std::string words = trFigures(fmt::format("{:.1f} × 10", value.mantissa));
    for (const char digit : std::to_string(value.exponent)) words += kRaised[digit - '0'];
    return words;
}

std::string waitingTime(double log10Odds) {
    const double seconds = log10Odds - kTriesASecond;
    const double years = seconds - kSecondsAYear;
    const auto figure = [](double log10Value) {
        return weasel::roughQuantity(std::pow(10.0, log10Value));
    };
    if (seconds < 0) return tr("At a billion tries a second, expect to wait less than a second.");
    if (seconds < kSecondsAnHour)
        return trn("At a billion tries a second, expect to wait {} second.",
                   "At a billion tries a second, expect to wait {} seconds.", figure(seconds));
    if (years < 0)
        return trn("At a billion tries a second, expect to wait {} hour.",
                   "At a billion tries a second, expect to wait {} hours.",
                   figure(seconds - kSecondsAnHour));
    if (years < kYearsOfTheUniverse + 1)
        return trn("At a billion tries a second, expect to wait {} year.",
                   "At a billion tries a second, expect to wait {} years.", figure(years));
    return tr(
        "At a billion tries a second, expect to wait far longer than the age of the universe.");
}

}  // namespace

void drawOddsCard(const WeaselContext& context, ImVec2 size, bool large) {
    const Font title = large ? Font::Large : Font::Strong;
    const Font remark = large ? Font::Strong : Font::Small;
    const Card card{"odds card", size};
    const double log10Odds = weasel::log10Odds(*context.status().experiment);
    const weasel::Lineage& selected = context.status().race.selected;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.2F)});
    text(tr("Typing the target by chance"), colours::kText, title);
    text(tr("1 in {}", magnitude(log10Odds)), colours::kWarm, Font::Large);
    landmark("odds", magnitude(log10Odds));
    if (log10Odds >= kLargestInWords)
        wrappedText(
            tr("That is a number with {} digits.", trNumber(static_cast<int>(log10Odds) + 1)),
            colours::kWarm, remark);
    wrappedText(waitingTime(log10Odds), colours::kDim, remark);
    ImGui::Dummy({0, em(0.1F)});
    text(selected.reached() ? tr("Keeping small gains took") : tr("Keeping small gains, so far"),
         colours::kText, title);
    text(trn("{} try", "{} tries", selected.children()), colours::kAccent,
         large ? Font::Huge : Font::Large);
    ImGui::PopStyleVar();
}

}  // namespace vida::ui
