#pragma once

#include <map>
#include <memory>
#include <vector>

#include "life/engine.hpp"

namespace vida::life {

/// Steps an engine, and keeps enough of where it has been to go back. Ages are generations since
/// the trail began. Every call that steps fails once `cancel` is set.
class Trail {
public:
    using Age = std::int64_t;

    /// The engine must outlive it.
    Trail(Engine& engine, const std::atomic<bool>* cancel);

    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] Age age() const { return age_; }
    [[nodiscard]] Count generationAt(Age age) const { return origin_ + age; }
    [[nodiscard]] std::int64_t population() const;

    /// Forwards, or back by replaying from a checkpoint.
    Status goTo(Age age);
    [[nodiscard]] Status checkCancelled() const;
    /// Makes a checkpoint of cells that the caller already holds.
    void keep(Age age, std::shared_ptr<const Content> cells);

    /// The population at every multiple of `stride()` so far. The stride doubles when they get
    /// many.
    [[nodiscard]] const std::vector<std::int64_t>& samples() const { return samples_; }
    [[nodiscard]] Age stride() const { return stride_; }
    [[nodiscard]] Age nextSample() const { return stride_ * std::ssize(samples_); }
    /// The last age, or -1, at which the samples rule out gaining `growth` in every `period`.
    [[nodiscard]] Age lastIrregularAge(Age period, std::int64_t growth) const;

private:
    struct Checkpoint {
        std::shared_ptr<const Content> cells;
        std::size_t bytes = 0;
    };

    void takeSample();

    Engine& engine_;
    Stop stop_;
    Count origin_;
    Age age_ = 0;
    Age stride_;
    std::vector<std::int64_t> samples_;
    std::map<Age, Checkpoint> checkpoints_;
    Age nextCheckpoint_ = 0;
};

}  // namespace vida::life
