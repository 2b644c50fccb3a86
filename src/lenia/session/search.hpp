#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/result.hpp"
#include "base/stop.hpp"
#include "lenia/model/world.hpp"

namespace vida::lenia {

/// One kind of creature, as the first seed that gave it grew it.
struct FoundCreature {
    Creature creature;
    /// For randomLump.
    std::uint64_t seed = 0;
    /// How many seeds gave one of about this mass and speed.
    std::uint64_t count = 1;
    /// Means over the time that it was watched. The speed is in cells a step.
    double mass = 0;
    double speed = 0;
};

struct SearchResult {
    std::uint64_t seeds = 0;
    std::uint64_t died = 0;
    std::uint64_t exploded = 0;
    /// Those still gaining or losing mass at the end, or in several pieces.
    std::uint64_t unsettled = 0;
    std::vector<FoundCreature> kinds;
};

struct SearchOptions {
    std::uint64_t firstSeed = 1;
    std::uint64_t seeds = 1000;
    /// 0 means one a core. It never changes the result.
    unsigned threads = 0;
    Stop stop;
    /// Hears how many seeds have been tried.
    std::function<void(std::uint64_t)> progress;
};

/// Grows random lumps under a rule, and keeps those that settle to a steady mass.
Result<SearchResult> searchForCreatures(const Rule& rule, const SearchOptions& options);

}  // namespace vida::lenia
