#include "life/rules/tables/von_neumann_states.hpp"

#include <algorithm>
#include <cmath>

#include "life/rules/tables/sections.hpp"

namespace vida::life::jvn {
namespace {

std::string nameOfState(int state) {
    constexpr const char* kBitsRead[] = {"", " 0", " 1", " 00", " 01", " 10", " 11", " 000"};
    constexpr const char* kDirections[] = {"east", "north", "west", "south"};
    constexpr const char* kConfluents[] = {"confluent",
                                           "confluent, pulse soon",
                                           "confluent, pulse now",
                                           "confluent, pulse now and soon",
                                           "crossing, pulse east and west",
                                           "crossing, pulse north and south",
                                           "crossing, both pulses"};
    if (state == kGround) return "ground";
    if (isSensitised(state)) return fmt::format("sensitised{}", kBitsRead[state - 1]);
    if (!isArrow(state)) return kConfluents[state - kConfluent];
    const Arrow arrow = Arrow::of(state);
    return fmt::format("{} arrow {}{}", arrow.special ? "special" : "ordinary",
                       kDirections[arrow.direction], arrow.excited ? ", excited" : "");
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
