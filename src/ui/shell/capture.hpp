#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "model/background_job.hpp"
#include "platform/video_encoder.hpp"
#include "ui/mode.hpp"

namespace vida::ui {

/// Screenshots and recordings of the window, whatever its mode, into the working folder.
class Capture {
public:
    explicit Capture(model::Notices& notices) : notices_{notices} {}

    void addActions(std::vector<Action>& actions);
    /// In the window's top right corner.
    void drawButtons();
    /// Call when framebuffer 0 is bound and holds a finished frame.
    void takeFrame(core::Size size);
    [[nodiscard]] double idleSeconds() const;
    /// Saves a recording that is under way.
    void stopRecording();

private:
    void toggleRecording();
    Status record(core::Size size);

    model::Notices& notices_;
    bool wantsScreenshot_ = false;
    bool recording_ = false;
    std::filesystem::path path_;
    core::Size size_;
    core::Clock::time_point start_;
    std::int64_t framesWritten_ = 0;
    std::unique_ptr<platform::VideoEncoder> encoder_;
    /// Frames go to the encoder on another thread, so that the window does not wait for it.
    std::optional<model::BackgroundJob<void>> writing_;
};

}  // namespace vida::ui
