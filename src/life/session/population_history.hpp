#pragma once

#include <deque>

#include "core/engine.hpp"

namespace vida::model {

/// The population now, and lately. Counting never takes more than a small share of the time.
class PopulationHistory {
public:
    struct Sample {
        core::Count generation;
        core::Count population;
    };
    static constexpr std::size_t kMostSamples = 400;

    /// Call whenever the world has been run or stepped. Any other way forward is a jump.
    void noteRun(const core::Count& from, const core::Count& to);
    /// Counts, if `revision` is new and either `exact` is set or counting is affordable again.
    void update(const core::Engine& engine, std::uint64_t revision, bool exact);

    [[nodiscard]] const core::Count& population() const { return population_; }
    /// In order of generation. Going back to an earlier generation forgets the later ones. A jump
    /// ahead forgets them all, since nothing is known of the generations in between.
    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }

private:
    core::Count population_;
    std::deque<Sample> samples_;
    /// The generation that the world was last seen at.
    core::Count reached_;
    std::uint64_t revision_ = 0;
    core::Stop rest_ = core::Stop::after(0);
};

}  // namespace vida::model
