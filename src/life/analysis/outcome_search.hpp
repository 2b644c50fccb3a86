#pragma once

#include <functional>

#include "life/analysis/outcome.hpp"
#include "life/engine.hpp"

namespace vida::life {

inline constexpr std::uint64_t kDefaultSearchLimit = 100'000;

struct SearchOptions {
    /// How many generations to look ahead.
    Count limit = kDefaultSearchLimit;
    /// The deadline ends the looking, but not the confirming and dating of what has been found.
    /// Cancelling ends everything, with an error.
    Stop stop;
    /// This many generations at the start are looked at one by one, whatever the cost or the time.
    std::int64_t firstLook = 0;
    /// Growth is believed only if it lasts to this generation.
    Count growthLastsTo;
    /// If not, the engine may be left anywhere, which is quicker under History and Super.
    bool movesEngine = true;
    /// Called now and then with the generations looked at so far.
    std::function<void(std::uint64_t)> progress;
};

/// Steps the engine until its outcome is known, and then takes it back to the outcome's `since`.
/// With no outcome it is left at the limit. After an error it holds some whole generation of the
/// run. Without a deadline, the result is the same on every engine. Under History and Super it is
/// that of the live cells, which a CPU engine of its own finds: see live_world.hpp.
Result<Outcome> findOutcome(Engine& engine, const SearchOptions& options = {});

}  // namespace vida::life
