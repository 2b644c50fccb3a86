#pragma once

#include <cstdint>

namespace vida::simulation {

// The commands that run and step a world, shared by Life and the ecosystem.

struct SetRunning {
    bool running;
};
struct SetSpeed {
    double speed;
};
/// Steps a frame, in place of the speed until the next SetSpeed.
struct SetStep {
    std::uint64_t steps;
};
/// Pauses, and takes one generation or turn.
struct StepOnce {};

}  // namespace vida::simulation
