#pragma once

#include <deque>

#include "life/engine.hpp"

namespace vida::life {

/// The population now, and lately. Counting never takes more than a small share of the time.
class PopulationHistory {
public:
    struct Sample {
        Count generation;
        Count population;
    };
    static constexpr std::size_t kMostSamples = 400;

    /// Call whenever the world has been run or stepped. Any other way forward is a jump.
    void noteRun(const Count& from, const Count& to);
    /// Counts, if `revision` is new and either `exact` is set or counting is affordable again.
    void update(const Engine& engine, std::uint64_t revision, bool exact);

    [[nodiscard]] const Count& population() const { return population_; }
    /// In order of generation. Going back to an earlier generation forgets the later ones. A jump
    /// ahead forgets them all, since nothing is known of the generations in between.
    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }

private:
    Count population_;
    std::deque<Sample> samples_;
    /// The generation that the world was last seen at.
    Count reached_;
    std::uint64_t revision_ = 0;
    Stop rest_ = Stop::after(0);
};

}  // namespace vida::life
