#pragma once

#include <cstdint>

#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// The highest figures of an ecosystem's run. Its history cannot give them, since that keeps fewer
/// and fewer of the turns.
class EcosystemPeaks {
public:
    /// Of the turns before now, it knows only what the history holds.
    explicit EcosystemPeaks(const State& state);
    /// Call after every turn and every edit.
    void note(const State& state);

    [[nodiscard]] std::uint64_t cells() const { return cells_; }
    [[nodiscard]] std::uint64_t deathsInATurn() const { return deathsInATurn_; }

private:
    void note(std::uint64_t turn, std::uint64_t cells, const Totals& totals);

    std::uint64_t cells_ = 0;
    std::uint64_t deathsInATurn_ = 0;
    // As they were last noted.
    std::uint64_t turn_ = 0;
    std::uint64_t deaths_ = 0;
};

}  // namespace vida::ecosystem
