#pragma once

#include <vector>

#include "base/stop.hpp"
#include "simulation/notices.hpp"

namespace vida::ui {

/// Shows notices at the bottom of the window until they have had time to be read, or are clicked.
class Toasts {
public:
    /// `middle` is where they are centred, across, and `foot` the height that they leave free
    /// below.
    void draw(simulation::Notices& notices, float middle, float foot);
    /// Until the next one goes.
    [[nodiscard]] double idleSeconds() const;

private:
    struct Toast {
        simulation::Notice notice;
        Stop expiry;
    };
    std::vector<Toast> shown_;
};

}  // namespace vida::ui
