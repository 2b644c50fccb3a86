#pragma once

#include <string_view>

#include "life/pattern.hpp"

namespace vida::life {

inline constexpr Coord kDefaultTextHeight = 32;
inline constexpr Coord kLeastTextHeight = 5;
inline constexpr Coord kMostTextHeight = 8192;

/// Writes UTF-8 text in live cells, with its lines centred. `height` is that of one line, from the
/// top of its capitals or accents to the lowest of its tails. The pattern names no rule.
Result<Pattern> textAsCells(std::string_view text, Coord height = kDefaultTextHeight,
                            bool dither = false);

}  // namespace vida::life
