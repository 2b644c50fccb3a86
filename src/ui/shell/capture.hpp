#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "simulation/background_job.hpp"
#include "ui/shell/mode.hpp"
#include "view/video_encoder.hpp"

namespace vida::ui {

/// Screenshots and recordings of the window, whatever its mode, into the working folder.
class Capture {
public:
    explicit Capture(simulation::Notices& notices) : notices_{notices} {}

    void addActions(std::vector<Action>& actions);
    /// In the window's top right corner.
    void drawButtons();
    /// Call when framebuffer 0 is bound and holds a finished frame.
    void takeFrame(Size size);
    [[nodiscard]] bool recording() const { return recording_; }
    [[nodiscard]] double idleSeconds() const;
    /// Saves a recording that is under way.
    void stopRecording();

private:
    void toggleRecording();
    Status record(Size size);

    simulation::Notices& notices_;
    bool wantsScreenshot_ = false;
    bool recording_ = false;
    std::filesystem::path path_;
    Size size_;
    Clock::time_point start_;
    std::int64_t framesWritten_ = 0;
    std::unique_ptr<view::VideoEncoder> encoder_;
    /// Frames go to the encoder on another thread, so that the window does not wait for it.
    std::optional<simulation::BackgroundJob<void>> writing_;
};

}  // namespace vida::ui
