#pragma once

#include "analysis/census.hpp"
#include "core/engine.hpp"
#include "model/background_job.hpp"
#include "model/notices.hpp"

namespace vida::model {

/// Takes the census of a world on another thread, and leads a tour of what it found.
class CensusTaker {
public:
    /// Of the selection alone on the plane, or of everything if that is empty. `period` is that of
    /// the world's outcome, or 0. Replaces any earlier census.
    void start(const core::Engine& engine, const core::Rect& selection, std::uint64_t period);
    void update(Notices& notices);

    [[nodiscard]] bool busy() const { return job_ != nullptr; }
    [[nodiscard]] const std::optional<analysis::Census>& census() const { return census_; }
    /// What the census is of.
    [[nodiscard]] const core::Count& generation() const { return generation_; }
    [[nodiscard]] const core::Rect& selection() const { return selection_; }

    /// The box of an object of this entry: the one nearest to `from`, and on further calls for the
    /// same entry each of the others in turn.
    core::Rect visit(std::size_t entry, core::Point from);

private:
    std::unique_ptr<BackgroundJob<analysis::Census>> job_;
    std::optional<analysis::Census> census_;
    core::Count generation_;
    core::Rect selection_;
    std::optional<std::size_t> visitedEntry_;
    std::size_t visitedPlace_ = 0;
};

}  // namespace vida::model
