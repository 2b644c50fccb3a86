#pragma once

#include "analysis/verify.hpp"
#include "model/background_job.hpp"
#include "model/notices.hpp"

namespace vida::model {

/// Checks a record of the running engine against the reference, on a thread of its own.
class LiveCheck {
public:
    explicit LiveCheck(analysis::StepRecord record);

    /// Gives the verdict and returns true, if there is one yet.
    bool report(Notices& notices);

private:
    analysis::StepRecord record_;
    BackgroundJob<std::optional<analysis::Mismatch>> job_;
};

}  // namespace vida::model
