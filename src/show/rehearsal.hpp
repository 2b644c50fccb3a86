#pragma once

#include <atomic>
#include <cstdint>

#include "show/repertoire.hpp"

namespace vida::show {

inline constexpr double kMoveSeconds = 7;
inline constexpr std::size_t kMostMoves = 4;

/// One try at an act.
struct Take {
    /// It ends before its first dull moment, so it may have no moves at all.
    Scene scene;
    /// The sum of its moves' scores: see Interest.
    double score = 0;
};

/// Runs an act from this seed on one core, with no picture, and plans the camera by what happens.
/// The result depends on nothing else. Each move names its first generation, so the player shows
/// the very cells that were judged.
Result<Take> rehearse(const Act& act, std::uint64_t seed,
                      const std::atomic<bool>* cancel = nullptr);

}  // namespace vida::show
