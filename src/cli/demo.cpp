#include <charconv>
#include <cmath>
#include <random>

#include "base/system/system.hpp"
#include "base/text.hpp"
#include "cli/frame_figures.hpp"
#include "cli/subcommand.hpp"
#include "cli/terminal.hpp"
#include "cli/video_output.hpp"
#include "cli/world_report.hpp"
#include "show/director.hpp"
#include "show/script.hpp"
#include "show/session.hpp"
#include "simulation/frame_times.hpp"
#include "simulation/runner.hpp"
#include "ui/show/show_renderer.hpp"
#include "ui/show/show_window.hpp"

namespace vida::cli {
namespace {

/// The length of a video of the endless show, which is about that of two scenes.
constexpr double kDefaultVideoSeconds = 52;
constexpr double kDefaultStillSeconds = 5;

Result<std::uint64_t> parseWindowId(const std::string& text) {
    const std::string lower = lowered(trimmed(text));
    const bool hexadecimal = lower.starts_with("0x");
    const char* const end = lower.data() + lower.size();
    std::uint64_t id = 0;
    if (std::from_chars(lower.data() + (hexadecimal ? 2 : 0), end, id, hexadecimal ? 16 : 10).ptr !=
            end ||
        id == 0)
        return fail("'{}' is not the id of a window, such as 0x2a00007", printable(text));
    return id;
}

class DemoCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("script", "SCRIPT", script_, anyText,
                      tr("A show's TOML file, or one of {} (default: an endless show that directs "
                         "itself)",
                         show::builtInShowNames()));
        options.value("--seed", "N", seed_, wholeNumber(),
                      tr("For the endless show (default: 1 with -o, else a new one)"));
        options.value("--quit-after", "SECONDS", quitAfter_, number(0, 1e9),
                      tr("Close the window by itself; with -o, the length of the video"));
        options.flag("--loop", loop_, tr("Start the script again when it ends"));
        options.flag("--check", checkOnly_, tr("Only check the script"));
        options.flag("--json", json_, tr("On exit, print the world and the frame times"));
        output_.declare(options);
        declareScreen(options);
        options.check([this, &options]() -> Status {
            noteIgnored(options);
            if (checkOnly_ && !script_) return fail("--check needs a script");
            if (seed_ && script_)
                return fail("--seed is for the endless show; a script has its own");
            return checkScreen();
        });
    }

    [[nodiscard]] bool usesOpenGl(const Options& /*declared*/) const override { return true; }

    Status run(Environment& environment) override {
        if (script_) {
            VIDA_TRY(scenes_, show::loadShow(*script_, [](std::string_view name) -> Status {
                         VIDA_CHECK(view::findTheme(name));
                         return {};
                     }));
        }
        for (const show::Scene& scene : scenes_)
            if (!scene.warning.empty()) tell(scene.warning);
        if (checkOnly_) {
            if (json_)
                printJson(
                    Json::object({{"scenes", scenes_.size()}, {"duration", scriptSeconds()}}));
            else
                print(fmt::format("{}: {}, {}", *script_,
                                  trn("{} scene", "{} scenes", scenes_.size()),
                                  trn("{} second", "{} seconds",
                                      trFigures(fmt::format("{:g}", scriptSeconds())))));
            return {};
        }
        VIDA_TRY(const ui::FrameFigures figures,
                 output_.path.empty() ? show(environment) : write(environment));
        if (json_)
            printJson(addFrameFigures(report_, figures)
                          .add("scenes", scenesOpened_)
                          .add("peak_memory_bytes", peakMemoryBytes()));
        return ending_;
    }

private:
    void noteIgnored(Options& options) const {
        if (checkOnly_) return options.onlyUsedWith("--check", {"--json"});
        if (output_.path.empty())
            options.ignoredWithout("-o", {"--image", "--fps"});
        else
            options.ignoredWith("-o", {"--windowed"});
        if (root_ || parent_)
            options.ignoredWith(root_ ? "--root" : "--window-id", {"--windowed", "--monitor"});
    }

    void declareScreen(Options& options) {
        options.group(tr("On stage"));
        options.flag("--windowed", windowed_, tr("Do not go full screen"));
        options.value("--monitor", "N", monitor_, wholeNumber(1, 99),
                      tr("The screen to show it on, counted from 1"));
        options.flag("--controls", controls_,
                     tr("Put the presenter's controls in a second window, on another screen"));
        options.flag("--kiosk", kiosk_,
                     tr("Let visitors play, with no way to files, settings or quitting"));
        options.value("--idle", "SECONDS", idleSeconds_, number(0.1, 86'400),
                      tr("How long a kiosk is left alone before the show returns (default 45)"));
        options.flag("--screensaver", screensaver_, tr("End on any input"));
        options.flag("--root", root_, tr("As an XScreenSaver hack, draw in its window"));
        options.value("--window-id", "ID", parent_, parseWindowId,
                      tr("As an XScreenSaver hack, draw in this X11 window"));
        options.allowOneDash("--root");
        options.allowOneDash("--window-id");
    }

    [[nodiscard]] bool savesScreen() const { return screensaver_ || root_ || parent_; }

    [[nodiscard]] Status checkScreen() const {
        const int audiences = int{controls_} + int{kiosk_} + int{savesScreen()};
        if (audiences > 1) return fail("give only one of --controls, --kiosk and --screensaver");
        if (!output_.path.empty() && (audiences > 0 || monitor_))
            return fail(
                "-o opens no window, so leave out --monitor, --controls, --kiosk and "
                "--screensaver");
        if (idleSeconds_ && !kiosk_) return fail("--idle is for --kiosk");
        return {};
    }

    /// XScreenSaver tells its hacks where to draw, by an option or in the environment.
    [[nodiscard]] Result<std::optional<std::uint64_t>> parentWindow() const {
        if (parent_ || !savesScreen()) return parent_;
        if (const auto id = environmentVariable("XSCREENSAVER_WINDOW")) return parseWindowId(*id);
        if (root_)
            return fail(
                "--root is for XScreenSaver, which sets XSCREENSAVER_WINDOW; by hand, use "
                "--screensaver");
        return std::nullopt;
    }

    [[nodiscard]] double scriptSeconds() const {
        double seconds = 0;
        for (const show::Scene& scene : scenes_) seconds += scene.seconds;
        return seconds;
    }

    [[nodiscard]] show::Playlist playlist() const {
        if (!script_) {
            const std::uint64_t seed =
                seed_.value_or(output_.path.empty() ? std::random_device{}() : 1);
            return show::endlessShow(seed);
        }
        return {scenes_, loop_ || kiosk_ || savesScreen()};
    }

    Result<ui::FrameFigures> show(Environment& environment) {
        ui::Launch launch;
        launch.quitAfter = quitAfter_;
        launch.resources = environment.resources;
        launch.interrupted = Environment::interrupted();
        if (json_)
            launch.reportWorld = [this](const life::Engine& engine, double seconds) {
                report_ = describeWorld(engine, seconds);
            };
        ui::ShowLaunch wanted{.playlist = playlist(),
                              .audience = kiosk_          ? ui::Audience::Kiosk
                                          : savesScreen() ? ui::Audience::Screensaver
                                                          : ui::Audience::Presenter,
                              .fullScreen = !windowed_,
                              .monitor = monitor_,
                              .controls = controls_,
                              .report = [this](const show::Player& player) { note(player); }};
        if (script_ && !scenes_.front().translated) wanted.file = *script_;
        wanted.idleSeconds = idleSeconds_.value_or(wanted.idleSeconds);
        VIDA_TRY(wanted.parent, parentWindow());
        simulation::Notices notices;
        return ui::runShow(wanted, launch, notices);
    }

    /// The show's clock goes by frames here, so the file does not depend on the machine's speed.
    Result<ui::FrameFigures> write(Environment& environment) {
        VIDA_TRY(gl::Device * device, environment.resources.device());
        simulation::Notices notices;
        const auto make = [&](const simulation::Surroundings& /*around*/) {
            return std::make_unique<show::Session>(
                playlist(), environment.resources,
                show::SessionOptions{.pictureSize = output_.image,
                                     .makesPictures = output_.isVideo()});
        };
        VIDA_TRY(auto runner, simulation::Runner<show::Session>::start({}, notices, make));
        ui::ShowRenderer showRenderer{*device, view::Pace::Recorded};
        double seconds = quitAfter_.value_or(output_.isPicture() ? kDefaultStillSeconds
                                             : script_           ? scriptSeconds()
                                                                 : kDefaultVideoSeconds);
        if (script_ && !loop_) seconds = std::min(seconds, scriptSeconds());
        const auto frames = static_cast<std::uint64_t>(
            std::max(std::round(seconds * output_.framesPerSecond), 1.0));
        const double interval = 1.0 / output_.framesPerSecond;
        const Stop stop{.cancel = Environment::interrupted()};

        simulation::FrameTimes times;
        const auto next = [&](GLuint framebuffer) -> Result<bool> {
            const auto start = Clock::now();
            runner.update(interval, stop);
            VIDA_CHECK(firstProblem(notices));
            const show::SessionStatus& frame = runner.status();
            if (frame.failure) return tl::make_unexpected(*frame.failure);
            if (frame.over) return false;
            if (output_.isVideo()) VIDA_CHECK(showRenderer.draw(frame, framebuffer, interval));
            glFinish();
            times.add(secondsSince(start));
            return true;
        };
        if (output_.isVideo()) {
            VIDA_TRY(const RecordedVideo recorded, recordVideo(output_, frames, next));
            ending_ = recorded.ending;
        } else {
            // The first frame opens the scene.
            for (std::uint64_t frame = 0; frame < frames && (frame == 0 || !stop.cancelled());
                 ++frame)
                VIDA_CHECK(next(0));
            if (stop.cancelled())
                ending_ = fail("interrupted at {:.1f} seconds, which {} shows",
                               static_cast<double>(times.frames()) * interval, output_.path);
        }
        Status finished;
        runner.ask([this, device](show::Session& session) { return finish(session, *device); },
                   [&finished](Status answer) { finished = std::move(answer); });
        runner.wait();
        VIDA_CHECK(firstProblem(notices));
        VIDA_CHECK(finished);
        return ui::FrameFigures{times.frames(), times.percentileMs(0.5), times.percentileMs(0.99)};
    }

    /// Saves the still, if that is what was asked for, and notes how the show stands.
    Status finish(show::Session& session, gl::Device& device) {
        if (output_.isPicture()) {
            VIDA_TRY(const view::Image image, ui::paintShowStill(device, session));
            VIDA_CHECK(view::savePng(image, output_.path));
        }
        note(session.player());
        return {};
    }

    void note(const show::Player& player) {
        scenesOpened_ = player.scenesOpened();
        if (!json_) return;
        report_ = player.otherWorld() == nullptr
                      ? describeWorld(*player.world().engine, player.steppingSeconds())
                      : Json::object({{"world", player.scene().otherWorld->kind},
                                      {"generation", player.steps()},
                                      {"seconds", player.steppingSeconds()}});
    }

    std::optional<std::string> script_;
    std::optional<std::uint64_t> seed_;
    std::optional<double> quitAfter_;
    bool loop_ = false;
    bool windowed_ = false;
    std::optional<int> monitor_;
    bool controls_ = false;
    bool kiosk_ = false;
    std::optional<double> idleSeconds_;
    bool screensaver_ = false;
    bool root_ = false;
    std::optional<std::uint64_t> parent_;
    bool checkOnly_ = false;
    bool json_ = false;
    OutputFlags output_;

    std::vector<show::Scene> scenes_;
    Json report_ = Json::object();
    std::uint64_t scenesOpened_ = 0;
    Status ending_;
};

}  // namespace

std::unique_ptr<Subcommand> makeDemoCommand() {
    return std::make_unique<DemoCommand>();
}

}  // namespace vida::cli
