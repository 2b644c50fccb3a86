#pragma once

// The kinds of state in von Neumann's automaton, numbered as Golly's pattern files have them.
//
//   0        ground
//   1 to 8   sensitised: a cell under construction, which has read so many bits of its blueprint
//   9 to 24  arrows, ordinary and then special, each idle and then excited, each in four directions
//   25 to 28 confluent: an AND gate, a delay of two and a fork
//   29 to 31 a confluent cell that is a crossing, with a pulse across, along, or both

#include <cstdint>
#include <string>
#include <vector>

#include "life/rules/tables/rule_file.hpp"

namespace vida::life::jvn {

inline constexpr int kGround = 0;
inline constexpr int kFirstSensitised = 1;
inline constexpr int kFirstArrow = 9;
/// Add kPulseSoon and kPulseNow for the other three.
inline constexpr int kConfluent = 25;
inline constexpr int kPulseSoon = 1;
inline constexpr int kPulseNow = 2;
/// Add 1 for a pulse east and west, and 2 for one north and south.
inline constexpr int kCrossingBase = 28;

/// Directions are quarter turns to the left from east.
inline constexpr int kEast = 0;
inline constexpr int kNorth = 1;
inline constexpr int kWest = 2;
inline constexpr int kSouth = 3;

/// What von Neumann calls a transmission state.
struct Arrow {
    int direction = kEast;
    bool special = false;
    bool excited = false;

    static constexpr Arrow of(int state) {
        const int index = state - kFirstArrow;
        return {index % 4, index >= 8, index / 4 % 2 != 0};
    }
    [[nodiscard]] constexpr int state() const {
        return kFirstArrow + (special ? 8 : 0) + (excited ? 4 : 0) + direction % 4;
    }
};

constexpr bool isSensitised(int state) {
    return state >= kFirstSensitised && state < kFirstArrow;
}
constexpr bool isArrow(int state) {
    return state >= kFirstArrow && state < kConfluent;
}
constexpr bool isCrossing(int state) {
    return state > kCrossingBase;
}

/// The @NAMES and @COLORS sections of a rule file.
std::string namesAndColours(int states);
StateIcons icons(int states);

}  // namespace vida::life::jvn
