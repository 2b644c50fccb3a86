#include "ui/frame_pacer.hpp"

#include <algorithm>

#include "ui/widgets/ui_map.hpp"

namespace vida::ui {

void FramePacer::unsettle() {
    constexpr double kSettleSeconds = 0.7;
    settled_ = Stop::after(kSettleSeconds);
    framesOwed_ = kSettleFrames;
}

void FramePacer::noteAnswers(bool caughtUp) {
    if (!caughtUp) {
        framesSinceAnswer_ = 0;
    } else if (framesSinceAnswer_ < kSettleFrames) {
        framesOwed_ = std::max(framesOwed_, kSettleFrames - framesSinceAnswer_);
        ++framesSinceAnswer_;
    }
    landmark("caught up", framesSinceAnswer_ == kSettleFrames ? "yes" : "no");
}

void FramePacer::noteFrame() {
    framesOwed_ = std::max(framesOwed_ - 1, 0);
}

double FramePacer::shortestFrameSeconds() {
    constexpr double kMinimisedFrameSeconds = 0.1;
    if (shell_.window.minimised()) return kMinimisedFrameSeconds;
    // Asking takes a trip to the display's server, and the window seldom changes screens.
    if (screenChecked_.due()) {
        screenFrameSeconds_ = shell_.window.frameSeconds();
        screenChecked_ = Stop::after(2);
    }
    return shell_.device.capabilities().software ? screenFrameSeconds_ : screenFrameSeconds_ / 2;
}

}  // namespace vida::ui
