#pragma once

#include "life/analysis/census.hpp"
#include "life/engine.hpp"
#include "simulation/background_job.hpp"
#include "simulation/notices.hpp"

namespace vida::life {

/// The selection alone on the plane, or the whole world if that is empty.
Result<Pattern> cellsForCensus(const Engine& engine, const Rect& selection);

/// Takes the census of a world on another thread, and leads a tour of what it found.
class CensusTaker {
public:
    /// `cells` are those of the selection. `period` is that of the world's outcome, or 0. Replaces
    /// any earlier census.
    void start(Pattern cells, const Rect& selection, std::uint64_t period);
    void update(simulation::Notices& notices);

    [[nodiscard]] bool busy() const { return job_ != nullptr; }
    /// The share of the counting that is done.
    [[nodiscard]] double progress() const { return progress_ ? progress_->load() : 0; }
    [[nodiscard]] const std::optional<Census>& census() const { return census_; }
    /// What the census is of.
    [[nodiscard]] const Count& generation() const { return generation_; }
    [[nodiscard]] const Rect& selection() const { return selection_; }

    /// The box of an object of this entry: the one nearest to `from`, and on further calls for the
    /// same entry each of the others in turn.
    Rect visit(std::size_t entry, Point from);

private:
    std::unique_ptr<simulation::BackgroundJob<Census>> job_;
    std::shared_ptr<std::atomic<double>> progress_;
    std::optional<Census> census_;
    Count generation_;
    Rect selection_;
    std::optional<std::size_t> visitedEntry_;
    std::size_t visitedPlace_ = 0;
};

}  // namespace vida::life
