#include "ui/show/show_screen.hpp"

#include <algorithm>
#include <cmath>
#include <thread>
#include <utility>

#include "base/system/emergency_save.hpp"
#include "gl/failure.hpp"

namespace vida::ui {
namespace {

constexpr double kLongestShowFrameSeconds = 0.1;

Size audiencePictureSize(const Shell& shell, const WindowParts& parts) {
    const Size size = (parts.second ? parts.second->window() : shell.window).framebufferSize();
    return {std::max<Coord>(size.width, 1), std::max<Coord>(size.height, 1)};
}

}  // namespace

Result<std::unique_ptr<ShowScreen>> ShowScreen::start(const Shell& shell, WindowParts& parts,
                                                      const show::Playlist& playlist,
                                                      bool presented) {
    simulation::RunnerOptions options = shell.runnerOptions(true);
    // The rest of a frame's time is for making its picture.
    options.frameSeconds = 0.6 * shell.window.frameSeconds();
    const show::SessionOptions wanted{.pictureSize = audiencePictureSize(shell, parts),
                                      .longestFrameSeconds = kLongestShowFrameSeconds,
                                      .presented = presented};
    const auto make = [&](const simulation::Surroundings& around) {
        life::EngineResources resources = shell.resources;
        resources.device = [device = around.device]() -> Result<gl::Device*> { return device; };
        auto session = std::make_unique<show::Session>(playlist, std::move(resources), wanted);
        session->advance(0, {});
        return session;
    };
    VIDA_TRY(ShowRunner runner, ShowRunner::start(options, shell.notices, make));
    if (const auto& failure = runner.status().failure) return tl::make_unexpected(*failure);
    return std::unique_ptr<ShowScreen>{new ShowScreen{shell, parts, std::move(runner)}};
}

ShowScreen::ShowScreen(const Shell& shell, WindowParts& parts, ShowRunner runner)
    : shell_{shell}, parts_{parts}, runner_{std::move(runner)} {}

Size ShowScreen::pictureSize() const {
    return audiencePictureSize(shell_, parts_);
}

void ShowScreen::hold(bool held) {
    runner_.hold(held_ = held);
}

/// Drawing the same frame again would only take time from the runner, so it waits a little for the
/// next.
window::Events ShowScreen::awaitFrame() {
    // Where swapping buffers does not wait for the screen, this keeps the frame rate sane.
    const bool unseen = shell_.window.minimised() && !parts_.second;
    const std::chrono::duration<double> shortest{unseen ? 0.1 : 0.85 * screenFrameSeconds_};
    std::this_thread::sleep_until(frameStart_ + shortest);
    EmergencySave::takeDeferredSignal();

    const Stop patience = Stop::after(held_ ? 0 : 0.05);
    while (true) {
        const double wait = std::max(0.0, std::min(runner_.idleSeconds(), patience.secondsLeft(0)));
        window::Events events = shell_.window.poll(wait);
        if (parts_.second) events.clicks = parts_.second->passKeysTo(events).clicks;
        if (events.any || wait == 0) return events;
    }
}

Result<window::Events> ShowScreen::beginFrame(float scale) {
    // Only if the system had no thread to give does the show take its steps here.
    constexpr double kSteppingSeconds = 0.008;
    const window::Events events = awaitFrame();
    frameSeconds_ =
        std::min(secondsSince(std::exchange(frameStart_, Clock::now())), kLongestShowFrameSeconds);
    if (parts_.second && parts_.second->window().closeRequested()) parts_.second.reset();
    if (const Size size = pictureSize(); std::exchange(size_, size) != size)
        runner_.send(show::SetPictureSize{size});
    lastFrame_ = frame().frame;
    runner_.update(frameSeconds_, Stop::after(kSteppingSeconds));
    if (frame().failure) return tl::make_unexpected(*frame().failure);

    parts_.imgui.beginFrame(events, scale);
    landmark("scene", fmt::format("{}", frame().sceneNumber + 1));
    landmark("caption", frame().caption.title);
    landmark("effects", shedder_.allowsGlow()     ? "all"
                        : shedder_.allowsColour() ? "colour"
                                                  : "none");
    return events;
}

Result<GLuint> ShowScreen::bindTarget() {
    if (parts_.second) return parts_.second->beginPicture(pictureSize());
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return 0;
}

Status ShowScreen::draw(const show::SessionStatus& frame) {
    VIDA_TRY(const GLuint framebuffer, bindTarget());
    // A frame that was made before the window grew does not cover it.
    if (frame.camera.picture != pictureSize())
        view::clearTo(frame.style.theme->outside, Rect::at({}, pictureSize()));
    VIDA_CHECK(renderer_.draw(frame, framebuffer, frameSeconds_, shedder_.allowsGlow()));
    parts_.capture.takeFrame(pictureSize());
    return {};
}

Status ShowScreen::drawBlack() {
    VIDA_CHECK(bindTarget());
    view::clearTo(0x000000, Rect::at({}, pictureSize()));
    parts_.capture.takeFrame(pictureSize());
    return {};
}

Status ShowScreen::endFrame() {
    if (parts_.second) parts_.second->present();
    parts_.imgui.endFrame();
    if (!parts_.second || !shell_.window.minimised()) shell_.window.present();
    parts_.map.endFrame();

    const double took = secondsSince(frameStart_);
    times_.add(took);
    if (times_.frames() == 1) firstTraffic_ = gl::trafficOfThisThread();
    // The two threads work side by side, so the slower sets the frame rate.
    if (frame().frame != lastFrame_) shed(std::max(took, frame().workSeconds));
    VIDA_CHECK(shell_.device.checkErrors());
    if (shell_.device.wasReset()) return fail("{}", tr(gl::kDeviceWasReset));
    return {};
}

void ShowScreen::shed(double seconds) {
    const bool coloured = shedder_.allowsColour();
    shedder_.note(seconds);
    if (shedder_.allowsColour() != coloured) runner_.send(show::SetFrugal{coloured});
}

FrameFigures ShowScreen::figures() const {
    return {.frames = times_.frames(),
            .medianMs = times_.percentileMs(0.5),
            .p99Ms = times_.percentileMs(0.99),
            .deviceWaits = (gl::trafficOfThisThread() - firstTraffic_).waits};
}

void ScreenWaker::update(window::Window& window) {
    constexpr double kSecondsApart = 1;
    if (!next_.due()) return;
    window.keepScreenAwake();
    next_ = Stop::after(kSecondsApart);
}

bool PointerWatch::movedIn(const window::Events& events) {
    constexpr double kBumpPixels = 24;
    if (!events.pointer) return false;
    if (!settling_.due() || !resting_) resting_ = events.pointer;
    const Point way = *events.pointer - *resting_;
    if (std::hypot(way.x, way.y) <= kBumpPixels) return false;
    resting_ = events.pointer;
    return true;
}

}  // namespace vida::ui
