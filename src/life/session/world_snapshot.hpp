#pragma once

#include <memory>

#include "life/session/drawing.hpp"
#include "life/session/world.hpp"

namespace vida::life {

/// All the cells of a world at one time, in whichever form is quick to take. It needs no engine, so
/// any thread may read it.
struct WorldSnapshot {
    std::variant<Patch::Piece, Content> cells;
    Rule rule;
    Topology topology;
    Count generation;
    std::size_t bytes = 0;

    /// Nothing if it would take more than `mostBytes`.
    static std::shared_ptr<const WorldSnapshot> take(const Engine& engine, std::size_t mostBytes);
    /// Only the cells in a region of moderate size.
    static std::shared_ptr<const WorldSnapshot> takePart(const Engine& engine, const Rect& region);
    /// Whether `take` fits between two frames.
    static bool quickToTake(const Engine& engine);

    /// Makes a new engine only where there is none that will do. If the chosen kind cannot hold
    /// these cells, the choice becomes `auto`. Leaves the description alone.
    Status restore(World& world, const EngineResources& resources) const;
    /// The same into a new engine on the CPU, whichever was chosen.
    Status restoreAfterReset(World& world, const EngineResources& resources) const;
    [[nodiscard]] Pattern toPattern(const Description& description) const;
};

}  // namespace vida::life
