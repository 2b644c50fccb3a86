#include "life/rules/tables/von_neumann_states.hpp"

#include <algorithm>
#include <cmath>

#include "base/translation.hpp"
#include "life/rules/tables/sections.hpp"

namespace vida::life::jvn {
namespace {

std::string nameOfState(int state) {
    constexpr const char* kSensitised[] = {
        translatable("sensitised"),    translatable("sensitised 0"),  translatable("sensitised 1"),
        translatable("sensitised 00"), translatable("sensitised 01"), translatable("sensitised 10"),
        translatable("sensitised 11"), translatable("sensitised 000")};
    constexpr const char* kArrows[] = {
        translatable("ordinary arrow east"),          translatable("ordinary arrow north"),
        translatable("ordinary arrow west"),          translatable("ordinary arrow south"),
        translatable("ordinary arrow east, excited"), translatable("ordinary arrow north, excited"),
        translatable("ordinary arrow west, excited"), translatable("ordinary arrow south, excited"),
        translatable("special arrow east"),           translatable("special arrow north"),
        translatable("special arrow west"),           translatable("special arrow south"),
        translatable("special arrow east, excited"),  translatable("special arrow north, excited"),
        translatable("special arrow west, excited"),  translatable("special arrow south, excited")};
    constexpr const char* kConfluents[] = {translatable("confluent"),
                                           translatable("confluent, pulse soon"),
                                           translatable("confluent, pulse now"),
                                           translatable("confluent, pulse now and soon"),
                                           translatable("crossing, pulse east and west"),
                                           translatable("crossing, pulse north and south"),
                                           translatable("crossing, both pulses")};
    if (state == kGround) return translatable("ground");
    if (isSensitised(state)) return kSensitised[state - 1];
    if (!isArrow(state)) return kConfluents[state - kConfluent];
    const Arrow arrow = Arrow::of(state);
    return kArrows[(arrow.special ? 8 : 0) + (arrow.excited ? 4 : 0) + arrow.direction];
}

/// What is at rest is dim, and what carries a pulse is bright.
const char* colourOfState(int state) {
    if (isSensitised(state)) return "255 190 60";
    if (isArrow(state)) {
        const Arrow arrow = Arrow::of(state);
        if (arrow.special) return arrow.excited ? "255 130 235" : "190 55 65";
        return arrow.excited ? "110 255 140" : "70 95 215";
    }
    if (isCrossing(state)) return "150 235 255";
    return state == kConfluent                ? "30 160 150"
           : state == kConfluent + kPulseSoon ? "255 150 80"
                                              : "255 245 150";
}

bool withinIcon(double x, double y, int state) {
    if (isSensitised(state)) {
        // A ring that fills as more bits are read.
        const double hole = state == 1 ? 0.55 : state <= 3 ? 0.4 : state <= 7 ? 0.25 : 0;
        return std::hypot(x, y) < 0.8 && std::hypot(x, y) >= hole;
    }
    if (isArrow(state)) {
        const int direction = Arrow::of(state).direction;
        const double along[] = {x, -y, -x, y};
        const double ahead = along[direction];
        const double aside = std::abs(along[(direction + 1) % 4]);
        return ahead < 0 ? ahead > -0.9 && aside < 0.28 : aside < 0.85 - 0.9 * ahead;
    }
    if (isCrossing(state)) {
        const int pulses = state - kCrossingBase;
        return std::abs(y) < ((pulses & 1) != 0 ? 0.35 : 0.1) ||
               std::abs(x) < ((pulses & 2) != 0 ? 0.35 : 0.1);
    }
    const double distance = std::abs(x) + std::abs(y);
    return distance < 0.95 && (state != kConfluent || distance > 0.45);
}

}  // namespace

std::string namesAndColours(int states) {
    std::string names = "@NAMES\n";
    std::string colours = "@COLORS\n";
    for (int state = 0; state < states; ++state) {
        names += fmt::format("{} {}\n", state, nameOfState(state));
        if (state != kGround) colours += fmt::format("{} {}\n", state, colourOfState(state));
    }
    return names + colours;
}

StateIcons icons(int states) {
    return iconsOfShape(withinIcon, states);
}

}  // namespace vida::life::jvn
