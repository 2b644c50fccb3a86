#pragma once

#include <atomic>
#include <optional>
#include <string_view>

#include "life/session/world.hpp"

namespace vida::life {

/// Puts the cells in a new engine of that name. The user's choice and its reason stay.
Status moveWorld(World& world, std::string_view engine, const EngineResources& resources);

/// What `auto` does beside a GPU. Now and then it steps a copy of the world on the other processor,
/// with the same colours and in the same batches, and moves the world there if that is clearly
/// faster. Trials are paid for out of a share of the time spent stepping, so a short run, or one
/// that easily keeps its pace, has none.
class EngineChooser {
public:
    /// The resources must outlive it.
    explicit EngineChooser(const EngineResources& resources) : resources_{resources} {}

    /// Call after each `advance`, with the generations that it was asked for and that it took.
    void noteSteps(const Count& asked, const Count& taken, double seconds);
    /// Holds a trial if one is due, which may replace the engine and its history. `secondsLeft` is
    /// how much longer the run will take, where that is known: a long one lends to its trials.
    void review(World& world, std::optional<double> secondsLeft = {},
                const std::atomic<bool>* cancel = nullptr);
    /// Call after an edit. A verdict is about one rule and one field.
    void noteEdit(World& world);
    /// Call after a step has failed. If the chooser had moved an unbounded world to the GPU, which
    /// has less room for one, it goes back. Returns whether it did.
    bool takeBack(World& world);

    /// All that trials have cost.
    [[nodiscard]] double trialSeconds() const { return trialSeconds_; }

private:
    struct Lap {
        double generations = 0;
        double seconds = 0;

        [[nodiscard]] double rate() const { return generations / seconds; }
    };
    /// What was learnt of one rule on one field.
    struct Subject {
        Rule rule;
        Topology topology;
        double busySince = 0;
        bool judged = false;
    };

    /// The name of the engine on the other processor; nothing if there is none worth timing.
    [[nodiscard]] std::optional<std::string_view> rivalOf(const Engine& engine) const;
    void holdTrial(World& world, std::string_view rival, const Lap& lap, double lapSeconds,
                   const std::atomic<bool>* cancel);
    [[nodiscard]] Result<Lap> timeCopy(World& copy, const HistoryRequest& history,
                                       double lapSeconds, const std::atomic<bool>* cancel) const;
    /// For the engine on the CPU that `auto` takes where there is no GPU.
    [[nodiscard]] EngineResources resourcesFor(std::string_view rival) const;

    const EngineResources& resources_;
    std::optional<Subject> subject_;
    Lap lap_;
    Count asked_;
    double sliceSeconds_ = 0;
    /// The clock by which trials fall due: the time spent in steps that were not quickly over.
    double busySeconds_ = 0;
    double nextTrialAt_ = 0;
    double trialSeconds_ = 0;
    /// Whether the engine's kernels were built before the present lap began.
    bool prepared_ = false;
};

}  // namespace vida::life
