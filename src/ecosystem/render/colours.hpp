#pragma once

#include <cstdint>

#include "ecosystem/state.hpp"
#include "render/theme.hpp"

namespace vida::render {

/// What the colour of a cell shows.
struct CellColouring {
    enum class By { Lineage, Energy, Age, Gene };
    By by = By::Lineage;
    ecosystem::Gene gene = ecosystem::kVision;

    /// What best tells the story of a world with these parameters.
    static CellColouring suiting(const ecosystem::Parameters& parameters);

    friend bool operator==(const CellColouring&, const CellColouring&) = default;
};

/// Cells are never green, which is kept for food.
inline constexpr Colour kFoodColour = 0x4cc764;
inline constexpr Colour kSignalColour = 0x7a5cff;

/// From cold at 0 to hot at 1.
Colour rampColour(float share);
Colour levelColour(ecosystem::Gene gene, int level);
Colour lineageColour(std::uint32_t lineage);
Colour cellColour(const ecosystem::Cell& cell, const ecosystem::Parameters& parameters,
                  const CellColouring& colouring);

}  // namespace vida::render
