#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/pattern.hpp"
#include "engines/engines.hpp"
#include "model/notices.hpp"

namespace vida::model {

inline constexpr core::Size kDefaultFieldSize{4096, 4096};

/// Where a world's cells come from.
using Source = std::variant<core::Soup, core::Pattern>;

/// What the user asked for. Each part beats the source's own.
struct WorldOptions {
    std::optional<core::Rule> rule;
    /// From a suffix on the rule. `size` and `edges` beat this in turn.
    std::optional<core::Topology> grid;
    std::optional<core::Size> size;
    std::optional<core::Edges> edges;
    std::string engine{engines::kAuto};
};

/// Cells in an engine, with what is known about them.
struct World {
    engines::EnginePointer engine;
    /// `auto`, or an engine's name.
    std::string engineChoice;
    std::string engineReason;
    core::Description description;
};

/// Takes the place of Engine::advance, for whatever must see the generations go by.
using Stepper = std::function<Status(core::Engine&, const core::Count&, const core::Stop&)>;

/// A pattern with no position is centred. One that does not fit is an error that names its size.
Result<World> openWorld(const Source& source, const WorldOptions& options,
                        const engines::Resources& resources, Notices& notices);

/// The same cells, rule and generation on another surface or engine. Cells that fall outside are
/// lost.
Result<World> copyWorld(const World& world, const core::Topology& topology,
                        const std::string& engineChoice, const engines::Resources& resources);

/// Fills with true cells: under a rule whose background is alive, that is the negative of what is
/// stored.
Status fillWorld(core::Engine& engine, const core::Soup& soup, const core::Rect& region);

/// Keeps the true cells of a bounded field, also where the new rule has another background.
Status changeRule(core::Engine& engine, const core::Rule& rule);

core::Pattern toPattern(const World& world);

}  // namespace vida::model
