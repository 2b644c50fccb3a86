#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.hpp"
#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// Whether the world has oases, and desert between them to tell them by.
bool showsOases(const Parameters& parameters);

/// For each of `blocks`, row by row, how far inside an oasis its middle lies: 128 on the shore, 0
/// two blocks outside and 255 two blocks inside. Blended, these give a round shore at any zoom.
std::vector<std::uint8_t> oasisDepths(const Parameters& parameters, const Rect& blocks,
                                      int squaresPerBlock);

}  // namespace vida::ecosystem
