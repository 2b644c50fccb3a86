// Blind chance against cumulative selection, in tries.
#include <array>

#include "base/plural.hpp"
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
    std::string words = fmt::format("{:.1f} × 10", value.mantissa);
    for (const char digit : std::to_string(value.exponent)) words += kRaised[digit - '0'];
    return words;
}

std::string waitingTime(double log10Odds) {
    const double seconds = log10Odds - kTriesASecond;
    const double years = seconds - kSecondsAYear;
    if (seconds < 0) return "less than a second";
    if (seconds < kSecondsAnHour) return counted(magnitude(seconds), "second");
    if (years < 0) return counted(magnitude(seconds - kSecondsAnHour), "hour");
    if (years < kYearsOfTheUniverse + 1) return counted(magnitude(years), "year");
    return magnitude(years - kYearsOfTheUniverse) + " times the age of the universe";
}

}  // namespace

void drawOddsCard(const WeaselContext& context, ImVec2 size) {
    const Card card{"odds card", size};
    const double log10Odds = weasel::log10Odds(*context.status().experiment);
    const weasel::Lineage& selected = context.status().race.selected;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.2F)});
    text("Typing the target by chance", colours::kText, Font::Strong);
    text("1 in " + magnitude(log10Odds), colours::kWarm, Font::Large);
    landmark("odds", magnitude(log10Odds));
    wrappedText(
        fmt::format("At a billion tries a second, expect to wait {}.", waitingTime(log10Odds)));
    ImGui::Dummy({0, em(0.2F)});
    text(selected.reached() ? "Keeping small gains took" : "Keeping small gains, so far",
         colours::kText, Font::Strong);
    text(counted(weasel::grouped(selected.children()), "try", "tries"), colours::kAccent,
         Font::Large);
    ImGui::PopStyleVar();
}

}  // namespace vida::ui
