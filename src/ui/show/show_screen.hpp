#pragma once

#include <optional>

#include "gl/traffic.hpp"
#include "show/load_shedder.hpp"
#include "show/session.hpp"
#include "simulation/frame_times.hpp"
#include "simulation/runner.hpp"
#include "ui/show/show_renderer.hpp"
#include "ui/window_parts.hpp"

namespace vida::ui {

using ShowRunner = simulation::Runner<show::Session>;

/// A show in the window: its runner, its picture and the pace of its frames. What input does is up
/// to the presenter, the kiosk or the screensaver. Each frame calls `beginFrame`, one of the `draw`
/// functions, and `endFrame`, and may draw controls in between.
class ShowScreen {
public:
    /// It returns with the first frame ready. The shell and the parts must outlive it.
    static Result<std::unique_ptr<ShowScreen>> start(const Shell& shell, WindowParts& parts,
                                                     const show::Playlist& playlist,
                                                     bool presented);

    [[nodiscard]] const Shell& shell() const { return shell_; }
    [[nodiscard]] WindowParts& parts() const { return parts_; }
    [[nodiscard]] ShowRunner& runner() { return runner_; }
    [[nodiscard]] const show::SessionStatus& frame() const { return runner_.status(); }
    /// Of the audience's window. It is never empty.
    [[nodiscard]] Size pictureSize() const;
    /// Since the last frame.
    [[nodiscard]] double frameSeconds() const { return frameSeconds_; }

    /// While it is held no time passes for the show, and frames do not wait for it.
    void hold(bool held);
    /// Waits for the frame's turn. `scale` is that of the controls. The events' keys and clicks
    /// include those in the second screen; its clicks are the only ones that count while it is
    /// open.
    Result<window::Events> beginFrame(float scale);
    Status draw(const show::SessionStatus& frame);
    Status drawBlack();
    Status endFrame();

    [[nodiscard]] FrameFigures figures() const;

private:
    ShowScreen(const Shell& shell, WindowParts& parts, ShowRunner runner);
    window::Events awaitFrame();
    Result<GLuint> bindTarget();
    void shed(double seconds);

    const Shell& shell_;
    WindowParts& parts_;
    ShowRunner runner_;
    Size size_ = runner_.status().camera.picture;
    bool held_ = false;
    ShowRenderer renderer_{shell_.device, view::Pace::Live};
    show::LoadShedder shedder_;

    double screenFrameSeconds_ = shell_.window.frameSeconds();
    Clock::time_point frameStart_ = Clock::now();
    double frameSeconds_ = 0;
    std::uint64_t lastFrame_ = 0;
    gl::Traffic firstTraffic_ = gl::trafficOfThisThread();
    simulation::FrameTimes times_;
};

/// Tells the screen that somebody is watching, often enough for any setting of its timer.
class ScreenWaker {
public:
    void update(window::Window& window);

private:
    Stop next_ = Stop::after(0);
};

/// Tells a hand on the mouse from a bump of the table, and from the window's going full screen.
class PointerWatch {
public:
    bool movedIn(const window::Events& events);

private:
    Stop settling_ = Stop::after(0.7);
    std::optional<Point> resting_;
};

}  // namespace vida::ui
