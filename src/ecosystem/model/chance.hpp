#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "ecosystem/model/grid.hpp"

namespace vida::ecosystem {

/// What a stream of random numbers is for.
enum class Purpose : std::uint8_t { Founding, Oasis, Food, Acting, Attacking, Sharing, Breeding };

/// Chance depends only on the seed, the moment and who asks, so a world has no generator to save
/// and threads have none to share.
class Chance {
public:
    constexpr Chance(std::uint64_t seed, Purpose purpose, std::uint64_t turn = 0, int phase = 0)
        : key_{Random{seed, turn << 8 | static_cast<std::uint64_t>(phase) << 3 |
                                static_cast<std::uint64_t>(purpose)}
                   .next()} {}

    [[nodiscard]] constexpr Random of(std::uint64_t who) const { return Random{key_, who}; }

private:
    std::uint64_t key_;
};

inline Square anySquare(const Grid& grid, Random& random) {
    return {random.between(0, grid.width - 1), random.between(0, grid.height - 1)};
}

}  // namespace vida::ecosystem
