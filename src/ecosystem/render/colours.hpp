#pragma once

#include <cstdint>

#include "ecosystem/session/picture.hpp"
#include "view/theme.hpp"

namespace vida::ecosystem {

/// What the colour of a cell shows.
struct CellColouring {
    enum class By { Lineage, Energy, Age, Gene };
    By by = By::Lineage;
    Gene gene = kVision;

    /// What best tells the story of a world with these parameters.
    static CellColouring suiting(const Parameters& parameters);

    friend bool operator==(const CellColouring&, const CellColouring&) = default;
};

/// Cells are never green, which is kept for food.
inline constexpr view::Colour kFoodColour = 0x4cc764;
inline constexpr view::Colour kSignalColour = 0x7a5cff;
inline constexpr view::Colour kOasisColour = 0x1fa8a0;

/// From cold at 0 to hot at 1.
view::Colour rampColour(float share);
view::Colour levelColour(Gene gene, int level);
view::Colour lineageColour(std::uint32_t lineage);
/// For a cell of lineage 0.
view::Colour familyColour(std::uint32_t family);
view::Colour cellColour(const Body& cell, const Parameters& parameters,
                        const CellColouring& colouring);

}  // namespace vida::ecosystem
