#pragma once

#include "cli/json.hpp"
#include "ui/shell/launch.hpp"

namespace vida::cli {

/// The JSON fields that the window and `vida demo` add to those of `vida run`.
inline Json& addFrameFigures(Json& report, const ui::FrameFigures& figures) {
    return report.add("frames", figures.frames)
        .add("frame_ms_median", figures.medianMs)
        .add("frame_ms_p99", figures.p99Ms);
}

}  // namespace vida::cli
