#pragma once

#include <memory>

#include "model/drawing.hpp"
#include "model/world.hpp"

namespace vida::model {

/// All the cells of a world at one time, in whichever form is quick to take. It needs no engine, so
/// any thread may read it.
struct Moment {
    std::variant<Patch::Piece, core::Content> cells;
    core::Rule rule;
    core::Topology topology;
    core::Count generation;
    std::size_t bytes = 0;

    /// Nothing if it would take more than `mostBytes`.
    static std::shared_ptr<const Moment> take(const core::Engine& engine, std::size_t mostBytes);
    /// Only the cells in a region of moderate size.
    static std::shared_ptr<const Moment> takePart(const core::Engine& engine,
                                                  const core::Rect& region);
    /// Whether `take` fits between two frames.
    static bool quickToTake(const core::Engine& engine);

    /// Makes a new engine only where there is none that will do. If the chosen kind cannot hold
    /// these cells, the choice becomes `auto`. Leaves the description alone.
    Status restore(World& world, const engines::Resources& resources) const;
    [[nodiscard]] core::Pattern toPattern(const core::Description& description) const;
};

}  // namespace vida::model
