#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "ecosystem/render/colours.hpp"
#include "ecosystem/session/picture.hpp"

namespace vida::ecosystem {

/// One cell as it looks at one instant. shaders/ecosystem/body.vert reads it as two texels.
struct Sprite {
    static constexpr int kTexels = 2;
    /// body.frag has the same numbers.
    enum Fate : std::uint8_t { kLives, kStarves, kAges, kIsKilled, kDivides };

    glm::vec2 place{0, 0};
    /// Clockwise from east, and the phase of its tail's beat, in radians.
    float angle = 0;
    float stroke = 0;

    view::Colour colour = 0;
    /// Four bits for the level of each body gene, the first gene lowest.
    std::uint32_t levels = 0;
    // These are shares, from 0 to 255.
    std::uint8_t fullness = 0;
    /// How deep the waist is that it will divide at.
    std::uint8_t pinch = 0;
    /// How wide its mouth is open round a meal.
    std::uint8_t bite = 0;
    std::uint8_t hurt = 0;
    /// From a newborn to a cell of full size.
    std::uint8_t growth = 255;
    std::uint8_t opacity = 255;
    /// How far its fate has gone.
    std::uint8_t progress = 0;
    Fate fate = kLives;
};
static_assert(sizeof(Sprite) == Sprite::kTexels * 16);

/// Appends those within `seen`, which is in squares from the world's corner: the dying and dividing
/// first, so that the living swim over them. `lag` is as Picture::placeOf takes it.
void addSprites(const Picture& picture, const CellColouring& colouring, double lag,
                const Rect& seen, std::vector<Sprite>& sprites);

}  // namespace vida::ecosystem
