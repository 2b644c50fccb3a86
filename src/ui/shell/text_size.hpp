#pragma once

#include <vector>

#include "base/geometry.hpp"
#include "life/session/settings.hpp"
#include "simulation/notices.hpp"
#include "ui/widgets/action.hpp"

namespace vida::ui {

/// How large the words and the panels are: the keys for that, and the projector layout.
class TextSize {
public:
    /// `settings` may be null.
    TextSize(life::SettingsFile* settings, simulation::Notices& notices);

    void addActions(std::vector<Action>& actions);
    /// Pixels for each nominal pixel of the panels, given the screen's own. Call once a frame.
    float scaleFor(float screenScale, Size framebuffer);
    [[nodiscard]] bool projecting() const { return projecting_; }

private:
    void shift(int rungs);
    void choose(double factor);

    life::SettingsFile* settings_;
    simulation::Notices& notices_;
    /// What the user asked for, and the most that leaves room for the panels in this window.
    double factor_ = 1;
    double mostFactor_ = 1;
    bool projecting_ = false;
};

}  // namespace vida::ui
