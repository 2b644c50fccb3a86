#pragma once

#include <filesystem>
#include <memory>

#include "life/session/settings.hpp"
#include "life/session/world.hpp"
#include "life/session/world_snapshot.hpp"
#include "simulation/notices.hpp"

namespace vida::life {

/// What a window starts with.
struct FirstWorld {
    /// Null for a random field. It is read only while the world is being opened.
    const Source* source = nullptr;
    /// What the flags ask for.
    WorldOptions options;
    /// They shape a random field, where the flags leave that open.
    Settings saved;
    /// Where the source was read from, if from a file.
    std::filesystem::path file;
    /// An earlier generation of the source, if it comes from a run.
    std::shared_ptr<const WorldSnapshot> past;
    /// Whether a pattern too large for its field gives that field empty, and an offer of a larger.
    bool offersRoom = true;
    /// The random field, or else the one that the next random fill follows.
    Soup soup;
};

/// The source's own, or a new one at each start, at a density that suits the rule.
Soup soupFor(const FirstWorld& first);

Result<World> openFirstWorld(const FirstWorld& first, const EngineResources& resources,
                             simulation::Notices& notices);

}  // namespace vida::life
