#include "ui/show/show_window.hpp"

#include <imgui.h>
#include <algorithm>
#include <cmath>
#include <utility>

#include "life/formats/viewer_script.hpp"
#include "ui/app.hpp"
#include "ui/show/kiosk.hpp"
#include "ui/show/presenter.hpp"
#include "ui/show/show_screen.hpp"

namespace vida::ui {
namespace {

/// A show follows no LifeViewer script. One that began only now would count from the wrong cell and
/// generation, so it is left behind.
life::Pattern patternToTakeOver(const life::World& world) {
    life::Pattern pattern = life::toPattern(world);
    const life::ViewerScript script =
        life::readViewerScript(pattern.description, world.engine->rule().states());
    if (!script.origin && (!script.pastes.empty() || !script.labels.empty()))
        pattern.description.comments.clear();
    return pattern;
}

/// A launch that takes up the show's world, view and colours, and nothing of the window's first.
Result<Launch> continuation(const Launch& first, const show::Player& player) {
    Launch launch{.paused = player.speed() == 0 || player.paused(),
                  .speed = std::max(std::round(player.speed()), 1.0),
                  .scale = first.scale,
                  .resources = first.resources,
                  .interrupted = first.interrupted,
                  .reopen = first.reopen};
    launch.view = {.zoom = player.camera().pixelsPerCell,
                   .centre = player.camera().centre.cell,
                   .theme = player.scene().theme};
    if (const show::OtherWorld* other = player.otherWorld()) {
        launch.mode = player.scene().otherWorld->kind;
        VIDA_CHECK(checkModeName(launch.mode));
        VIDA_TRY(const ScenePainterKind* kind, findScenePainter(launch.mode));
        if (kind->save != nullptr) launch.*kind->save = other->save();
        if (other->repeats()) {
            // The camera may have followed a creature round and round the torus.
            const Rect area = Rect::centred(other->size());
            const Point cell = *launch.view.centre - area.corner();
            launch.view.centre =
                area.corner() + Point{floorMod(cell.x, area.width), floorMod(cell.y, area.height)};
        }
        return launch;
    }
    launch.source = patternToTakeOver(player.world());
    launch.past = player.past();
    launch.world = {.edges = player.world().engine->topology().edges,
                    .engine = player.world().engineChoice};
    launch.view.colour = nameOf(player.pictureRequest().colouring);
    launch.view.tiled = player.scene().tiled;
    life::takeKindOfView(launch.view, player.dive());
    return launch;
}

void stopAndReport(ShowScreen& screen, const ShowLaunch& show) {
    screen.hold(true);
    if (show.report)
        screen.runner().tell(
            [report = show.report](show::Session& session) { report(session.player()); });
    screen.runner().wait();
}

/// The ordinary window on the show's world, while the show waits. Returns the modes' figures, or
/// nothing if the show is to go on.
Result<std::optional<FrameFigures>> takeOver(ShowScreen& screen, const ShowLaunch& show,
                                             const Stop& quit) {
    const Shell& shell = screen.shell();
    std::optional<Result<Launch>> next;
    screen.runner().ask(
        [&first = shell.launch](show::Session& session) {
            return std::optional{continuation(first, session.player())};
        },
        [&next](std::optional<Result<Launch>> answer) { next = std::move(answer); });
    screen.runner().wait();
    if (!next || !shell.notices.check(*next)) return std::nullopt;

    Launch& launch = **next;
    if (quit.deadline) launch.quitAfter = std::max(quit.secondsLeft(0), 0.0);
    if (show.report) launch.reportWorld = shell.launch.reportWorld;
    shell.notices.inform(tr("The field is yours. F5 goes back to the show, and H lists the keys."));
    const std::string title = shell.window.title();
    WaitingShow waiting{show.file};
    VIDA_TRY(const FrameFigures figures,
             runModes({shell.window, shell.device, shell.resources, shell.notices, launch},
                      screen.parts(), &waiting));
    shell.window.setTitle(title);
    shell.notices.withdrawShown();
    return waiting.resumed ? std::nullopt : std::optional{figures};
}

Result<FrameFigures> presentShow(ShowScreen& screen, const ShowLaunch& show, const Stop& quit) {
    Presenter presenter{screen, show.playlist.script()};
    while (true) {
        VIDA_TRY(const bool takenOver, presenter.play(quit));
        stopAndReport(screen, show);
        if (!takenOver) return screen.figures();
        VIDA_TRY(const std::optional<FrameFigures> figures, takeOver(screen, show, quit));
        if (figures) return *figures;
        screen.hold(false);
    }
}

Status runScreensaver(ShowScreen& screen, bool endsOnInput, const Stop& quit) {
    window::Window& window = screen.shell().window;
    PointerWatch pointer;
    for (Stop sizeChecked = Stop::after(1); !quit.due() && !window.closeRequested();) {
        VIDA_TRY(const window::Events events, screen.beginFrame(1));
        ImGui::SetMouseCursor(ImGuiMouseCursor_None);
        const Status drawn = screen.draw(screen.frame());
        VIDA_CHECK(screen.endFrame());
        VIDA_CHECK(drawn);
        const bool used = events.pressed || !events.keyCodes.empty() || pointer.movedIn(events);
        if (screen.frame().over || (used && endsOnInput)) break;
        if (!sizeChecked.due()) continue;
        VIDA_CHECK(window.fillParent());
        sizeChecked = Stop::after(1);
    }
    return {};
}

Status placeShow(const ShowLaunch& show, window::Window& window, WindowParts& parts) {
    if (show.parent) return {};
    if (show.controls) {
        VIDA_TRY(parts.second, SecondScreen::open(window, show.monitor, show.fullScreen));
        return {};
    }
    if (show.monitor) VIDA_CHECK(window.moveToScreen(*show.monitor));
    window.setFullScreen(show.fullScreen);
    return {};
}

}  // namespace

Result<FrameFigures> playShow(const ShowLaunch& show, const Shell& shell, WindowParts& parts,
                              const Stop& quit) {
    const bool presented = show.audience == Audience::Presenter;
    VIDA_TRY(const auto screen, ShowScreen::start(shell, parts, show.playlist, presented));
    if (presented) return presentShow(*screen, show, quit);
    VIDA_CHECK(show.audience == Audience::Kiosk ? runKiosk(*screen, show.idleSeconds, quit)
                                                : runScreensaver(*screen, !show.parent, quit));
    stopAndReport(*screen, show);
    return screen->figures();
}

Result<FrameFigures> runShow(const ShowLaunch& show, const Launch& launch,
                             simulation::Notices& notices) {
    const auto task = [&show](const Shell& shell, WindowParts& parts) -> Result<FrameFigures> {
        const Launch& asked = shell.launch;
        const Stop quit = asked.quitAfter ? Stop::after(*asked.quitAfter, asked.interrupted)
                                          : Stop{.cancel = asked.interrupted};
        VIDA_CHECK(placeShow(show, shell.window, parts));
        return playShow(show, shell, parts, quit);
    };
    return withWindow(launch, notices, task, show.parent);
}

}  // namespace vida::ui
