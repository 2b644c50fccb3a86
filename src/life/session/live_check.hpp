#pragma once

#include "life/analysis/verify.hpp"
#include "simulation/background_job.hpp"
#include "simulation/notices.hpp"

namespace vida::life {

/// Checks a record of the running engine against the reference, on a thread of its own.
class LiveCheck {
public:
    explicit LiveCheck(StepRecord record);

    /// Gives the verdict and returns true, if there is one yet.
    bool report(simulation::Notices& notices);

private:
    StepRecord record_;
    simulation::BackgroundJob<std::optional<Mismatch>> job_;
};

}  // namespace vida::life
