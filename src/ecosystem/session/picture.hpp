#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// As much of a cell as drawing and picking need.
struct Body {
    explicit Body(const Cell& cell);

    CellId id;
    Square square;
    Square travel;
    Traits traits;
    std::int32_t energy;
    std::uint32_t age;
    std::uint32_t lineage;
    /// Tells apart the families that are too small to be lineages.
    std::uint32_t family;
    std::uint8_t facing;
    std::uint8_t facingBefore;
    /// Whether it came of a division, and was not a founder or dropped in.
    bool born;
    // These two are about the last turn.
    bool ate;
    bool wounded;
};

/// A cell that died or divided a few turns ago, and is still seen doing so.
struct Remains {
    /// How long that takes. One turn would be a flicker at the usual speed.
    static constexpr std::uint64_t kTurnsShown = 6;

    Body body;
    /// Empty if it divided.
    std::optional<Death> death;
    /// The first turn that the world was without it.
    std::uint64_t turn = 0;
};

/// A copy of all that can be seen of a world at one moment. It covers the whole world, so that the
/// camera can move while the runner is in the middle of a long turn.
///
/// Places are in squares from the world's corner. A `lag` is the share of the last turn's travel
/// that is still to be shown.
struct Picture {
    explicit Picture(const State& state);

    /// The squares in the camera's coordinates, which centre a world as they do a Life field.
    [[nodiscard]] Rect area() const { return Rect::centred({parameters.width, parameters.height}); }
    /// Where to show a cell's middle.
    [[nodiscard]] glm::dvec2 placeOf(const Body& body, double lag = 0) const;
    /// The cell shown nearest to a place, or 0 if none is within `reach` squares.
    [[nodiscard]] CellId cellNear(glm::dvec2 place, double reach, double lag = 0) const;

    Parameters parameters;
    std::uint64_t turn;
    std::vector<Body> bodies;
    std::vector<Remains> remains;
    /// Row by row. `signals` is empty if none was ever released.
    std::vector<std::uint16_t> food;
    std::vector<std::uint16_t> signals;
    /// The food a turn ago, so that it can be seen to grow and be eaten. Empty if not known.
    std::vector<std::uint16_t> foodBefore;
};

}  // namespace vida::ecosystem
