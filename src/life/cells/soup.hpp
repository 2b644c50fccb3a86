#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "life/cells/field.hpp"

namespace vida::life {

/// How a fill's density varies from place to place: see soup_shapes.hpp.
enum class SoupShape { Even, Islands, Clouds, Gradient, Symmetric };

/// A random fill: a hash of (seed, x, y), counted from the top-left cell of the region filled.
/// shaders/fill.frag computes the same. Users keep seeds, so the function must never change.
struct Soup {
    double density = 0.5;
    std::uint64_t seed = 1;
    SoupShape shape = SoupShape::Even;

    static constexpr int kDensityBits = 24;
    /// The density in units of 2^-kDensityBits.
    [[nodiscard]] std::uint32_t threshold() const;
    [[nodiscard]] std::uint64_t key() const { return Random{seed}.next(); }

    /// One part of the fill, as if its shape were Even.
    [[nodiscard]] Field field(const Rect& part) const;
    [[nodiscard]] Field field(Size size) const { return field(Rect::at({}, size)); }

    friend bool operator==(const Soup&, const Soup&) = default;
};

}  // namespace vida::life
