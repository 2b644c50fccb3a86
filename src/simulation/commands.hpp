#pragma once

namespace vida::simulation {

// The commands that run and step a world, shared by Life and the ecosystem.

struct SetRunning {
    bool running;
};
struct SetSpeed {
    double speed;
};
/// Pauses, and takes one generation or turn.
struct StepOnce {};

}  // namespace vida::simulation
