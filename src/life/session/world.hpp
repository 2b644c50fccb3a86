#pragma once

#include <optional>
#include <string>
#include <variant>

#include "life/engines/engines.hpp"
#include "life/pattern.hpp"
#include "simulation/notices.hpp"

namespace vida::life {

inline constexpr Size kDefaultFieldSize{4096, 4096};

/// Where a world's cells come from.
using Source = std::variant<Soup, Pattern>;

/// What the user asked for. Each part beats the source's own.
struct WorldOptions {
    std::optional<Rule> rule;
    /// From a suffix on the rule. `size` and `edges` beat this in turn.
    std::optional<Topology> grid;
    std::optional<Size> size;
    std::optional<Edges> edges;
    std::string engine{kAutoEngine};
};

/// Cells in an engine, with what is known about them.
struct World {
    EnginePointer engine;
    /// `auto`, or an engine's name.
    std::string engineChoice;
    std::string engineReason;
    Description description;
};

/// A pattern with no position is centred. One that does not fit is an error that names its size.
Result<World> openWorld(const Source& source, const WorldOptions& options,
                        const EngineResources& resources, simulation::Notices& notices);

/// The same cells, rule and generation on another surface or engine. Cells that fall outside are
/// lost.
Result<World> copyWorld(const World& world, const Topology& topology,
                        const std::string& engineChoice, const EngineResources& resources);

/// Fills with true cells: see life/true_cells.hpp.
Status fillWorld(Engine& engine, const Soup& soup, const Rect& region);

Pattern toPattern(const World& world);

}  // namespace vida::life
