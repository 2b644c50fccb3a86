#pragma once

#include "base/stop.hpp"
#include "ui/shell/mode.hpp"

namespace vida::ui {

/// Says when the window must draw although its world has not changed, and how soon it may.
class FramePacer {
public:
    /// The shell must outlive it.
    explicit FramePacer(const Shell& shell) : shell_{shell} {}

    /// After input: time for hover effects and tooltips, and frames, however slow, for windows to
    /// find their size and for the pointer to find what is now under it.
    void unsettle();
    /// An answer from a world's thread may open a window, which needs its frames as after input.
    void noteAnswers(bool caughtUp);
    void noteFrame();
    [[nodiscard]] bool unsettled() const { return !settled_.due() || framesOwed_ > 0; }

    /// Where swapping buffers does not wait for the screen, this keeps the frame rate sane.
    double shortestFrameSeconds();

private:
    static constexpr int kSettleFrames = 4;

    const Shell& shell_;
    Stop settled_ = Stop::after(1);
    int framesOwed_ = kSettleFrames;
    int framesSinceAnswer_ = kSettleFrames;
    double screenFrameSeconds_ = 0;
    Stop screenChecked_ = Stop::after(0);
};

}  // namespace vida::ui
