#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <string_view>

#include "base/result.hpp"

namespace vida::view {

/// sRGB, as 0xRRGGBB.
using Colour = std::uint32_t;

/// How bright a colour looks, for comparing two.
constexpr std::uint32_t lumaOf(Colour colour) {
    return 54 * (colour >> 16 & 0xff) + 183 * (colour >> 8 & 0xff) + 19 * (colour & 0xff);
}

struct Theme {
    std::string_view name;
    /// Beyond the field's edges.
    Colour outside;
    Colour dead;
    Colour grid;
    /// Zoomed out, the colours of a few live cells and of many.
    Colour sparse;
    Colour dense;
    Colour alive;
    /// The first and the last of the dying states.
    Colour dyingFirst;
    Colour dyingLast;
    /// From young to old, and from unchanged to always changing.
    std::array<Colour, 4> ages;
    std::array<Colour, 4> heats;

    /// Whether cells are darker than the background.
    [[nodiscard]] constexpr bool light() const { return lumaOf(dead) > lumaOf(alive); }
};

/// The first is the default.
std::span<const Theme> themes();
Result<const Theme*> findTheme(std::string_view name);

/// From 0 to 1, still in sRGB.
glm::vec3 toVector(Colour colour);
/// In the linear light that shaders blend in: see shaders/draw/light.glsl.
glm::vec3 toLight(Colour colour);

}  // namespace vida::view
