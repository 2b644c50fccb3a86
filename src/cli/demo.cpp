#include <cmath>
#include <random>

#include "base/plural.hpp"
#include "base/system/system.hpp"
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

/// The length of a video of the endless show, which is about that of its first scene.
constexpr double kDefaultVideoSeconds = 52;
constexpr double kDefaultStillSeconds = 5;

class DemoCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.value("script", "SCRIPT", script_, anyText,
                      "A show's TOML file, or one of " + show::builtInShowNames() +
                          " (default: an endless show that directs itself)");
        options.value("--seed", "N", seed_, wholeNumber(),
                      "For the endless show (default: 1 with -o, else a new one)");
        options.value("--quit-after", "SECONDS", quitAfter_, number(0, 1e9),
                      "Close the window by itself; with -o, the length of the video");
        options.flag("--loop", loop_, "Start the script again when it ends");
        options.flag("--windowed", windowed_, "Do not go full screen");
        options.flag("--check", checkOnly_, "Only check the script");
        options.flag("--json", json_, "On exit, print the world and the frame times");
        output_.declare(options);
        options.check([this]() -> Status {
            if (checkOnly_ && !script_) return fail("--check needs a script");
            if (seed_ && script_)
                return fail("--seed is for the endless show; a script has its own");
            return {};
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
        if (checkOnly_) {
            if (json_)
                printJson(
                    Json::object({{"scenes", scenes_.size()}, {"duration", scriptSeconds()}}));
            else
                print(fmt::format("{}: {}, {}", *script_, counted(scenes_.size(), "scene"),
                                  counted(fmt::format("{:g}", scriptSeconds()), "second")));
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
    [[nodiscard]] double scriptSeconds() const {
        double seconds = 0;
        for (const show::Scene& scene : scenes_) seconds += scene.seconds;
        return seconds;
    }

    [[nodiscard]] show::SceneSource sceneSource() const {
        if (!script_) {
            const std::uint64_t seed =
                seed_.value_or(output_.path.empty() ? std::random_device{}() : 1);
            return show::endlessShow(seed);
        }
        return [this, next = std::size_t{0}]() mutable -> std::optional<show::Scene> {
            if (next == scenes_.size() && !loop_) return std::nullopt;
            next %= scenes_.size();
            return scenes_[next++];
        };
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
        simulation::Notices notices;
        return ui::runShow(
            {sceneSource(), !windowed_, [this](std::uint64_t count) { scenesOpened_ = count; }},
            launch, notices);
    }

    /// The show's clock goes by frames here, so the file does not depend on the machine's speed.
    Result<ui::FrameFigures> write(Environment& environment) {
        VIDA_TRY(gl::Device * device, environment.resources.device());
        simulation::Notices notices;
        const auto make = [&](const simulation::Surroundings& /*around*/) {
            return std::make_unique<show::Session>(
                sceneSource(), environment.resources,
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
        const show::Player& player = session.player();
        if (output_.isPicture()) {
            VIDA_TRY(const view::Image image, ui::paintShowStill(device, session));
            VIDA_CHECK(view::savePng(image, output_.path));
        }
        if (player.otherWorld() == nullptr)
            report_ = describeWorld(*player.world().engine, player.steppingSeconds());
        scenesOpened_ = player.scenesOpened();
        return {};
    }

    std::optional<std::string> script_;
    std::optional<std::uint64_t> seed_;
    std::optional<double> quitAfter_;
    bool loop_ = false;
    bool windowed_ = false;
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
