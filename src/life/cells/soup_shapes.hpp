#pragma once

#include <array>
#include <string_view>

#include "base/result.hpp"
#include "life/cells/soup.hpp"

namespace vida::life {

// A shape is stretched over the region filled, and joins up with itself across opposite edges.
//
//     Islands    the soup's density on land, which has a ragged coast, and no cells at sea
//     Clouds     thicker and thinner at every scale, with the soup's density as the mean
//     Gradient   from thinnest on the left to thickest on the right, likewise
//     Symmetric  clouds in a kaleidoscope: the very cells have the symmetries of a square
//
// Users keep seeds, so these never change, and they use whole numbers only.

/// As `--fill` takes them, in the order of SoupShape.
inline constexpr std::array<std::string_view, 5> kSoupShapeNames{"even", "islands", "clouds",
                                                                 "gradient", "symmetric"};

constexpr std::string_view nameOf(SoupShape shape) {
    return kSoupShapeNames[static_cast<int>(shape)];
}
Result<SoupShape> parseSoupShape(std::string_view name);

/// One part of a fill of `whole` cells, counted from its top-left cell.
Field shapedField(const Soup& soup, Size whole, const Rect& part);
/// The chance that a cell of that fill is alive.
double densityAt(const Soup& soup, Size whole, Point cell);

}  // namespace vida::life
