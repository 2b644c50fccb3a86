#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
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
    std::uint8_t facing;
    bool armed;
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
    std::vector<Body> bodies;
    /// Row by row. `signals` is empty if none was ever released.
    std::vector<std::uint16_t> food;
    std::vector<std::uint16_t> signals;
};

}  // namespace vida::ecosystem
