#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/stop.hpp"
#include "base/thread_pool.hpp"
#include "weasel/model/experiment.hpp"

namespace vida::weasel {

inline constexpr std::int64_t kMaxTrials = 1'000'000;

Status checkTrials(std::int64_t trials);

/// How one race ended.
struct Trial {
    std::uint64_t generations = 0;
    bool reached = false;
    int selectedFitness = 0;
    int unselectedFitness = 0;

    bool operator==(const Trial&) const = default;
};

/// A running mean and sample standard deviation, by Welford's method.
class Tally {
public:
    void add(double value);

    [[nodiscard]] std::uint64_t count() const { return count_; }
    /// Nothing with no value.
    [[nodiscard]] std::optional<double> mean() const;
    /// Nothing with fewer than two.
    [[nodiscard]] std::optional<double> deviation() const;

    bool operator==(const Tally&) const = default;

private:
    std::uint64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;
};

struct TrialSummary {
    /// Of the trials that reached the target.
    Tally generations;
    /// At the end of every trial.
    Tally unselectedFitness;
};

/// Runs races 0 to `count` - 1, each for at most `limit` generations. If `stop` comes first, it
/// gives those before the first unfinished one, since quick races end first and would bias a mean;
/// nothing if there are none. The pool's size does not change the result. `progress` is told how
/// many are done, on the caller's thread.
std::optional<std::vector<Trial>> runTrials(const SharedExperiment& experiment, std::size_t count,
                                            std::uint64_t limit, ThreadPool& pool,
                                            const Stop& stop = {},
                                            const std::function<void(std::size_t)>& progress = {});

TrialSummary summarise(const std::vector<Trial>& trials);

}  // namespace vida::weasel
