#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "ecosystem/model/state.hpp"
#include "ecosystem/session/peaks.hpp"
#include "ecosystem/session/picture.hpp"
#include "simulation/playback.hpp"

namespace vida::ecosystem {

/// The cell in the inspector. When it divides, the selection passes to a child.
struct Selection {
    /// As it is now, or as it last was alive.
    Cell cell;
    std::vector<Ancestor> ancestors;
    std::optional<Death> death;
};

/// What the charts and the counters are drawn from.
struct Figures {
    Statistics now;
    EcosystemPeaks peaks;
    std::vector<Statistics> history;
    std::vector<Lineage> lineages;
};

/// What a Session publishes.
struct SessionStatus {
    simulation::Playback playback;
    std::uint64_t turn = 0;
    std::size_t cells = 0;
    /// Changes whenever it is another world.
    std::uint64_t worldNumber = 0;
    bool canBringBack = false;
    /// Whether a turn takes longer than a frame.
    bool large = false;
    double steppingSeconds = 0;
    std::optional<Selection> selection;
    /// Both are null unless the session is shown, and stay the same pointers until the world
    /// changes.
    std::shared_ptr<const Picture> picture;
    std::shared_ptr<const Figures> figures;
};

}  // namespace vida::ecosystem
