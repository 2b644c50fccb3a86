#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "ecosystem/model/genome.hpp"
#include "ecosystem/model/grid.hpp"

namespace vida::ecosystem {

/// From 1, and never used again.
using CellId = std::uint64_t;

/// Bits for what happened in a cell's last phase. A newborn has none.
enum Action : std::uint8_t {
    kMoved = 1,
    kTurned = 2,
    kStayed = 4,
    kAte = 8,
    kAttacked = 16,
    kWasAttacked = 32
};

/// Why it did that.
enum class Motive : std::uint8_t { None, Food, Prey, Signal };

enum Death : std::uint8_t { kStarved, kOldAge, kKilled };
inline constexpr std::array<std::string_view, 3> kDeathNames{"starvation", "old_age", "attack"};

inline constexpr std::uint32_t kNoAncestor = 0xffffffff;

/// What every phase reads comes first, to share a cache line.
struct Cell {
    CellId id = 0;
    Square square;
    Traits traits{};
    std::int32_t energy = 0;
    std::uint8_t facing = 0;
    std::uint8_t actions = 0;
    Motive motive = Motive::None;
    /// Movement points left in this phase.
    std::uint8_t points = 0;
    /// Energy eaten in this turn.
    std::int32_t meals = 0;
    bool wounded = false;
    std::uint8_t grudgeCount = 0;
    /// As the last turn began, so that it can be drawn turning. Not saved.
    std::uint8_t facingBefore = 0;
    std::uint32_t age = 0;
    /// The way that it came in the last turn, so that it can be drawn gliding. Not saved.
    Square travel;

    std::uint32_t generation = 0;
    /// Its parent's place in the genealogy.
    std::uint32_t parent = kNoAncestor;
    /// An index into the world's lineages.
    std::uint32_t lineage = 0;
    /// The founder or mutant whose descendants may become a lineage of their own, or 0.
    CellId branch = 0;
    Genome genome{};
    /// The low halves of the ids of partners whose last move was to refuse, oldest first.
    std::array<std::uint32_t, kMaxMemory> grudges{};

    [[nodiscard]] bool armed() const { return traits[kAttack] > 0; }
    [[nodiscard]] bool grazes(const Parameters& parameters) const {
        return !(parameters.carnivores && armed());
    }
    [[nodiscard]] bool hunts(const Parameters& parameters) const {
        return parameters.hunting && armed();
    }
    /// Stores as much of `offered` as fits, and returns that.
    int store(int offered, const Parameters& parameters) {
        const int stored = std::clamp(parameters.trait(kReserve, traits) - energy, 0, offered);
        energy += stored;
        return stored;
    }
};

}  // namespace vida::ecosystem
