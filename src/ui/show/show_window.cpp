#include "ui/show/show_window.hpp"

#include <imgui.h>
#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <random>
#include <thread>
#include <utility>

#include "gl/failure.hpp"
#include "gl/traffic.hpp"
#include "show/director.hpp"
#include "show/load_shedder.hpp"
#include "show/session.hpp"
#include "simulation/frame_times.hpp"
#include "simulation/runner.hpp"
#include "ui/app.hpp"
#include "ui/shell/imgui_layer.hpp"
#include "ui/show/show_renderer.hpp"
#include "ui/widgets/ui_map.hpp"

namespace vida::ui {
namespace {

using ShowRunner = simulation::Runner<show::Session>;

Size showPictureSize(const window::Window& window) {
    const Size size = window.framebufferSize();
    return {std::max<Coord>(size.width, 1), std::max<Coord>(size.height, 1)};
}

/// It returns with the first frame ready.
Result<ShowRunner> startShow(const ShowLaunch& show, const Shell& shell) {
    constexpr double kLongestFrameSeconds = 0.1;
    simulation::RunnerOptions options = shell.runnerOptions(true);
    // The rest of a frame's time is for making its picture.
    options.frameSeconds = 0.6 * shell.window.frameSeconds();
    const Size size = showPictureSize(shell.window);
    return ShowRunner::start(options, shell.notices, [&](const simulation::Surroundings& around) {
        life::EngineResources resources = shell.resources;
        resources.device = [device = around.device]() -> Result<gl::Device*> { return device; };
        auto session = std::make_unique<show::Session>(
            show.sceneSource, std::move(resources),
            show::SessionOptions{.pictureSize = size, .longestFrameSeconds = kLongestFrameSeconds});
        session->advance(0, {});
        return session;
    });
}

class ShowWindow {
public:
    /// All four must outlive it.
    ShowWindow(const Shell& shell, ShowRunner& runner, ImGuiLayer& imgui, UiMap& map)
        : shell_{shell}, runner_{runner}, imgui_{imgui}, map_{map} {}

    /// Returns whether somebody took the controls.
    Result<bool> play(const Stop& quit) {
        const double screenFrameSeconds = shell_.window.frameSeconds();
        auto frameStart = Clock::now();
        while (true) {
            // Where swapping buffers does not wait for the screen, this keeps the frame rate sane.
            const std::chrono::duration<double> shortest{
                shell_.window.minimised() ? 0.1 : 0.85 * screenFrameSeconds};
            std::this_thread::sleep_until(frameStart + shortest);
            const window::Events events = awaitFrame();
            const double elapsed = secondsSince(std::exchange(frameStart, Clock::now()));
            const std::uint64_t lastFrame = runner_.status().frame;
            imgui_.beginFrame(events, 1);
            ImGui::SetMouseCursor(ImGuiMouseCursor_None);
            const bool touched = pointerUsed() || !events.keyCodes.empty();
            const Result<bool> playing = runFrame(std::min(elapsed, 0.1));
            imgui_.endFrame();
            VIDA_CHECK(playing);
            if (!*playing) return false;
            shell_.window.present();
            map_.endFrame();

            const double took = secondsSince(frameStart);
            times_.add(took);
            if (times_.frames() == 1) firstTraffic_ = gl::trafficOfThisThread();
            // The two threads work side by side, so the slower sets the frame rate.
            if (runner_.status().frame != lastFrame)
                shed(std::max(took, runner_.status().workSeconds));
            VIDA_CHECK(shell_.device.checkErrors());
            if (shell_.device.wasReset()) return fail("{}", gl::kDeviceWasReset);
            if (quit.due() || shell_.window.closeRequested() ||
                std::ranges::count(events.keys, "Escape", &window::KeyPress::key) > 0)
                return false;
            if (touched) return true;
        }
    }

    [[nodiscard]] FrameFigures figures() const {
        return {.frames = times_.frames(),
                .medianMs = times_.percentileMs(0.5),
                .p99Ms = times_.percentileMs(0.99),
                .deviceWaits = (gl::trafficOfThisThread() - firstTraffic_).waits};
    }

private:
    /// Drawing the same frame again would only take time from the runner, so it waits a little for
    /// the next.
    window::Events awaitFrame() {
        constexpr double kPatienceSeconds = 0.05;
        const Stop patience = Stop::after(kPatienceSeconds);
        while (true) {
            const double wait =
                std::max(0.0, std::min(runner_.idleSeconds(), patience.secondsLeft(0)));
            window::Events events = shell_.window.poll(wait);
            if (events.any || wait == 0) return events;
        }
    }

    Result<bool> runFrame(double seconds) {
        // Only if the system had no thread to give does the show take its steps here.
        constexpr double kSteppingSeconds = 0.008;
        if (const Size size = showPictureSize(shell_.window); std::exchange(size_, size) != size)
            runner_.send(show::SetPictureSize{size});
        runner_.update(seconds, Stop::after(kSteppingSeconds));
        const show::SessionStatus& frame = runner_.status();
        if (frame.failure) return tl::make_unexpected(*frame.failure);
        if (frame.over) return false;

        // A frame that was made before the window grew does not cover it.
        if (frame.camera.picture != size_) {
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
            view::clearTo(frame.style.theme->outside, Rect::at({}, size_));
        }
        VIDA_CHECK(showRenderer_.draw(frame, 0, seconds, shedder_.allowsGlow()));
        landmark("scene", fmt::format("{}", frame.scenesOpened));
        landmark("caption", frame.caption.title);
        landmark("effects", shedder_.allowsGlow()     ? "all"
                            : shedder_.allowsColour() ? "colour"
                                                      : "none");
        return true;
    }

    void shed(double frameSeconds) {
        const bool coloured = shedder_.allowsColour();
        shedder_.note(frameSeconds);
        if (shedder_.allowsColour() != coloured) runner_.send(show::SetFrugal{coloured});
    }

    /// Neither going full screen nor a bump of the table counts.
    bool pointerUsed() {
        constexpr float kBumpPixels = 24;
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsAnyMouseDown() || io.MouseWheel != 0) return true;
        if (!ImGui::IsMousePosValid()) return false;
        if (!settling_.due() || !resting_) resting_ = io.MousePos;
        return std::hypot(io.MousePos.x - resting_->x, io.MousePos.y - resting_->y) > kBumpPixels;
    }

    const Shell& shell_;
    ShowRunner& runner_;
    Size size_ = runner_.status().camera.picture;
    ImGuiLayer& imgui_;
    UiMap& map_;
    ShowRenderer showRenderer_{shell_.device, view::Pace::Live};
    gl::Traffic firstTraffic_ = gl::trafficOfThisThread();
    simulation::FrameTimes times_;
    show::LoadShedder shedder_;
    Stop settling_ = Stop::after(0.7);
    std::optional<ImVec2> resting_;
};

/// A launch that takes up the show's field, view and colours.
Launch continuation(Launch launch, const show::Player& player) {
    launch.source = life::toPattern(player.world());
    launch.past = player.past();
    launch.world = {.edges = player.world().engine->topology().edges,
                    .engine = player.world().engineChoice};
    launch.view = {.zoom = player.camera().pixelsPerCell,
                   .centre = player.camera().centre.cell,
                   .theme = player.scene().theme,
                   .colour = std::string{nameOf(player.pictureRequest().colouring)},
                   .tiled = player.scene().tiled};
    life::takeKindOfView(launch.view, player.dive());
    launch.paused = player.speed() == 0;
    launch.speed = std::max(std::round(player.speed()), 1.0);
    return launch;
}

/// How a show in the window ended.
struct Ending {
    FrameFigures figures;
    /// Set if somebody took the controls.
    std::optional<Launch> next;
};

Result<Ending> playShow(const ShowLaunch& show, const Shell& shell, const Stop& quit) {
    VIDA_TRY(ShowRunner runner, startShow(show, shell));
    ImGuiLayer imgui{shell.window};
    UiMap map;
    ShowWindow window{shell, runner, imgui, map};
    VIDA_TRY(const bool takenOver, window.play(quit));
    Ending ending{window.figures()};

    runner.hold(true);
    runner.ask(
        [takenOver, launch = shell.launch](show::Session& session) -> std::optional<Launch> {
            const show::Player& player = session.player();
            if (player.otherWorld() != nullptr)
                return takenOver ? std::optional{launch} : std::nullopt;
            if (takenOver) return continuation(launch, player);
            if (launch.reportWorld)
                launch.reportWorld(*player.world().engine, player.steppingSeconds());
            return std::nullopt;
        },
        [&ending](std::optional<Launch> next) { ending.next = std::move(next); });
    runner.wait();
    if (show.reportScenes) show.reportScenes(runner.status().scenesOpened);
    if (takenOver && !ending.next)
        return fail("there is not enough memory to take over the show's field");
    return ending;
}

Result<FrameFigures> playInWindow(const ShowLaunch& show, const Shell& shell) {
    const Launch& launch = shell.launch;
    const Stop quit = launch.quitAfter ? Stop::after(*launch.quitAfter, launch.interrupted)
                                       : Stop{.cancel = launch.interrupted};
    shell.window.setFullScreen(show.fullScreen);
    // The show's Dear ImGui layer is gone after this: there can be only one on a window.
    VIDA_TRY(Ending ending, playShow(show, shell, quit));
    if (!ending.next) return ending.figures;

    Launch& next = *ending.next;
    if (next.quitAfter) next.quitAfter = std::max(quit.secondsLeft(0), 0.0);
    shell.notices.inform("The field is yours. H lists the keys, and F11 switches full screen.");
    return runModes({shell.window, shell.device, shell.resources, shell.notices, next});
}

}  // namespace

Status playInterlude(const Shell& shell, ImGuiLayer& imgui, UiMap& map, const Stop& quit) {
    const ShowLaunch show{show::endlessShow(std::random_device{}())};
    VIDA_TRY(ShowRunner runner, startShow(show, shell));
    VIDA_CHECK(ShowWindow(shell, runner, imgui, map).play(quit));
    return {};
}

Result<FrameFigures> runShow(const ShowLaunch& show, const Launch& launch,
                             simulation::Notices& notices) {
    return withWindow(launch, notices, std::bind_front(playInWindow, std::cref(show)));
}

}  // namespace vida::ui
