#include "ui/show/show_window.hpp"

#include <imgui.h>
#include <algorithm>
#include <cmath>
#include <thread>

#include "show/load_shedder.hpp"
#include "simulation/frame_times.hpp"
#include "ui/app.hpp"
#include "ui/shell/imgui_layer.hpp"
#include "ui/show/show_renderer.hpp"
#include "ui/widgets/ui_map.hpp"

namespace vida::ui {
namespace {

class ShowWindow {
public:
    ShowWindow(const Shell& shell, const ShowLaunch& show)
        : shell_{shell}, player_{show.sceneSource, shell.resources} {}

    /// Returns whether somebody took the controls.
    Result<bool> play(const Stop& quit) {
        auto frameStart = Clock::now();
        while (true) {
            // Where swapping buffers does not wait for the screen, this keeps the frame rate sane.
            std::this_thread::sleep_until(
                frameStart + std::chrono::milliseconds{shell_.window.minimised() ? 100 : 14});
            const double elapsed = secondsSince(std::exchange(frameStart, Clock::now()));
            const window::Events events = shell_.window.poll(0);
            imgui_.beginFrame(events, 1);
            ImGui::SetMouseCursor(ImGuiMouseCursor_None);
            const bool touched = pointerUsed() || !events.keyCodes.empty();
            // A stall, as when a scene opens, must not make the camera jump.
            const Result<bool> playing = runFrame(std::min(elapsed, 0.1));
            imgui_.endFrame();
            VIDA_CHECK(playing);
            if (!*playing) return false;
            shell_.window.present();
            map_.endFrame();

            const double took = secondsSince(frameStart);
            times_.add(took);
            shedder_.note(took);
            VIDA_CHECK(shell_.device.checkErrors());
            if (quit.due() || shell_.window.closeRequested() ||
                std::ranges::count(events.keys, "Escape", &window::KeyPress::key) > 0)
                return false;
            if (touched) return true;
        }
    }

    [[nodiscard]] const show::Player& player() const { return player_; }
    [[nodiscard]] FrameFigures figures() const {
        return {times_.frames(), times_.percentileMs(0.5), times_.percentileMs(0.99)};
    }

private:
    Result<bool> runFrame(double seconds) {
        const Size size = shell_.window.framebufferSize();
        const Size picture{std::max<Coord>(size.width, 1), std::max<Coord>(size.height, 1)};
        player_.setFrugal(!shedder_.allowsColour());
        VIDA_TRY(const bool playing, player_.advance(seconds, picture, Stop::after(0.008)));
        if (!playing) return false;
        VIDA_CHECK(showRenderer_.draw(0, seconds, shedder_.allowsGlow()));
        landmark("scene", fmt::format("{}", player_.scenesOpened()));
        landmark("caption", player_.caption().title);
        landmark("effects", shedder_.allowsGlow()     ? "all"
                            : shedder_.allowsColour() ? "colour"
                                                      : "none");
        return true;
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
    ImGuiLayer imgui_{shell_.window};
    UiMap map_;
    show::Player player_;
    ShowRenderer showRenderer_{shell_.device, player_};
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
                   .colour = std::string{nameOf(player.recent().colouring())}};
    launch.paused = player.speed() == 0;
    launch.speed = std::max(std::round(player.speed()), 1.0);
    return launch;
}

Result<FrameFigures> playInWindow(const ShowLaunch& show, const Shell& shell) {
    const Launch& launch = shell.launch;
    const Stop quit = launch.quitAfter ? Stop::after(*launch.quitAfter, launch.interrupted)
                                       : Stop{.cancel = launch.interrupted};
    shell.window.setFullScreen(show.fullScreen);
    auto window = std::make_unique<ShowWindow>(shell, show);
    VIDA_TRY(const bool takenOver, window->play(quit));
    const show::Player& player = window->player();
    if (show.reportScenes) show.reportScenes(player.scenesOpened());
    if (!takenOver) {
        if (launch.reportWorld)
            launch.reportWorld(*player.world().engine, player.steppingSeconds());
        return window->figures();
    }

    Launch next = continuation(launch, player);
    if (next.quitAfter) next.quitAfter = std::max(quit.secondsLeft(0), 0.0);
    window.reset();  // There can be only one Dear ImGui layer on a window.
    shell.notices.inform("The field is yours. H lists the keys, and F11 switches full screen.");
    return runModes({shell.window, shell.device, shell.resources, shell.notices, next});
}

}  // namespace

Result<FrameFigures> runShow(const ShowLaunch& show, const Launch& launch,
                             simulation::Notices& notices) {
    return withWindow(launch, notices, std::bind_front(playInWindow, std::cref(show)));
}

}  // namespace vida::ui
