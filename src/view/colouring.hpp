#pragma once

#include <array>
#include <string_view>

#include "base/result.hpp"

namespace vida::view {

/// What a cell's colour tells.
enum class Colouring { Plain, Age, Trails, Heat, Period, Activity };

/// As `--color` takes them, in the order of Colouring.
inline constexpr std::array<std::string_view, 6> kColouringNames{"plain", "age",    "trails",
                                                                 "heat",  "period", "activity"};

constexpr std::string_view nameOf(Colouring colouring) {
    return kColouringNames[static_cast<int>(colouring)];
}
Result<Colouring> parseColouring(std::string_view name);

}  // namespace vida::view
