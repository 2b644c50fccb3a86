// The real window: its frames, what it asks of the graphics device, and how soon it answers.
#include <algorithm>
#include <filesystem>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "cli/bench/bench.hpp"
#include "cli/terminal.hpp"
#include "life/formats/formats.hpp"
#include "life/nested/nested_world.hpp"
#include "simulation/playback.hpp"
#include "ui/shell/launch.hpp"
#include "view/colouring.hpp"

namespace vida::cli {
namespace {

constexpr Size kWindowSoupSize{4096, 4096};
constexpr double kWindowRunSeconds = 4;

/// Opens windows on one engine, and keeps the worst that any of them asked of the device.
class WindowTrials {
public:
    WindowTrials(Bench& bench, std::string engine) : bench_{bench}, engine_{std::move(engine)} {}

    [[nodiscard]] const std::string& engine() const { return engine_; }

    /// A soup that is all in view.
    [[nodiscard]] ui::Launch soup(double speed, std::string_view colouring = "plain") const {
        ui::Launch launch{.source = life::Soup{},
                          .world = {.engine = engine_},
                          .view = {.colour = std::string{colouring}},
                          .speed = speed,
                          .quitAfter = kWindowRunSeconds,
                          .resources = bench_.environment.resources,
                          .interrupted = Environment::interrupted()};
        launch.world.size = kWindowSoupSize;
        return launch;
    }

    /// Runs one whose frames are ordinary: they only step and draw.
    Result<ui::FrameFigures> run(const std::string& name, const ui::Launch& launch) {
        simulation::Notices unheard;
        VIDA_TRY(const ui::FrameFigures figures, ui::runWindow(launch, unheard));
        const auto frames = static_cast<double>(std::max<std::uint64_t>(figures.frames, 2) - 1);
        const double kibibytes = static_cast<double>(figures.bytesReadBack) / 1024 / frames;
        mostKibibytes_ = std::max(mostKibibytes_, kibibytes);
        mostWaits_ = std::max(mostWaits_, static_cast<double>(figures.deviceWaits) / frames);
        const double seconds = std::max(figures.seconds, 1e-9);
        bench_.note(fmt::format(
            "{}, {}: median frame {:.1f} ms; a second, {:.1f} frames, {:.1f} pictures and {:.0f} "
            "generations; {:.1f} KiB read back a frame",
            engine_, name, figures.medianMs, frames / seconds,
            static_cast<double>(figures.pictures) / seconds, figures.steps / seconds, kibibytes));
        return figures;
    }

    void addCeiling(const std::string& name, double value, double goal) {
        bench_.add(Target{fmt::format("{}, on {}", name, engine_), value, goal, true});
    }
    void addTraffic() {
        addCeiling("KiB read back a frame, in the worst run", mostKibibytes_, 512);
        addCeiling("Waits for the device a frame, on the window's thread", mostWaits_, 0);
    }

private:
    Bench& bench_;
    std::string engine_;
    double mostKibibytes_ = 0;
    double mostWaits_ = 0;
};

double stepsASecond(const ui::FrameFigures& figures) {
    return figures.steps / std::max(figures.seconds, 1e-9);
}

double secondsAPicture(const ui::FrameFigures& figures) {
    return figures.seconds / std::max(static_cast<double>(figures.pictures), 1.0);
}

/// Returns false if no window can be opened on that engine.
Result<bool> timeDefaultField(Bench& bench, const std::string& engine) {
    WindowTrials trials{bench, engine};
    ui::Launch launch = trials.soup(simulation::kMaximumSpeed);
    launch.world.size.reset();
    launch.quitAfter = 0;
    const auto start = Clock::now();
    launch.reportWorld = [&](const life::Engine& /*world*/, double /*seconds*/) {
        trials.addCeiling("Seconds to the first frame", secondsSince(start), 1);
    };
    simulation::Notices unheard;
    if (const auto opened = ui::runWindow(launch, unheard); !opened) {
        tell(fmt::format("the window is not timed on {}: {}", engine, opened.error().message));
        return false;
    }
    launch.reportWorld = nullptr;
    launch.quitAfter = 2 * kWindowRunSeconds;
    VIDA_TRY(const ui::FrameFigures figures,
             trials.run("the default field, maximum speed", launch));
    trials.addCeiling("Median frame in ms", figures.medianMs, 33);
    trials.addCeiling("99th percentile frame in ms", figures.p99Ms, 100);
    return true;
}

/// As bare `vida` opens; and then the whole soup, by itself and filling the window.
Status timeFirstScreen(Bench& bench) {
    constexpr double kOpeningSeconds = 10;
    WindowTrials trials{bench, "auto"};
    ui::Launch first = trials.soup(60, "activity");
    first.source.reset();
    first.world.size.reset();
    first.quitAfter = kOpeningSeconds;
    ui::Launch tiled = trials.soup(60, "activity");
    tiled.view.tiled = true;
    const std::pair<const char*, ui::Launch> views[] = {
        {"the first screen", first},
        {"the far view", trials.soup(60, "activity")},
        {"the far view, tiled", tiled}};
    for (const auto& [name, launch] : views) {
        VIDA_TRY(const ui::FrameFigures figures, trials.run(name, launch));
        trials.addCeiling(fmt::format("Median frame in ms of {}", name), figures.medianMs, 33);
    }
    return {};
}

/// A frame that shows an old picture again is quick, so the time between pictures is judged too.
Status timeColours(WindowTrials& trials, double goal) {
    constexpr double kSpeed = 60;
    VIDA_TRY(const ui::FrameFigures plain, trials.run("plain, 60 a second", trials.soup(kSpeed)));
    for (const std::string_view colouring : std::span{view::kColouringNames}.subspan(1)) {
        VIDA_TRY(
            const ui::FrameFigures figures,
            trials.run(fmt::format("{}, 60 a second", colouring), trials.soup(kSpeed, colouring)));
        trials.addCeiling(fmt::format("A frame with {} over a plain one", colouring),
                          figures.medianMs / std::max(plain.medianMs, 0.1), goal);
        trials.addCeiling(fmt::format("Time between pictures with {} over plain", colouring),
                          secondsAPicture(figures) / secondsAPicture(plain), goal);
    }
    return {};
}

/// Over a soup, where rays meet most solids and no two metapixels have the same neighbours.
Status timeViews(Bench& bench) {
    using life::ViewKind;
    struct Trial {
        const char* name;
        ViewKind kind;
        std::optional<double> zoom;
    };
    WindowTrials trials{bench, "auto"};
    for (const auto& [name, kind, zoom] :
         {Trial{"depth, close up", ViewKind::Depth, 12},
          {"depth, all of the field", ViewKind::Depth, {}},
          {"Life in Life, 100 metapixels", ViewKind::Nested, 100},
          {"Life in Life, a pixel a cell", ViewKind::Nested, 2048},
          {"Life in Life, 90 levels down", ViewKind::Nested, 1e297}}) {
        if (kind == ViewKind::Nested && !life::checkNesting({})) {
            bench.note(fmt::format("{} is not timed: Golly's patterns are not installed", name));
            continue;
        }
        ui::Launch launch = trials.soup(60);
        launch.view.kind = kind;
        launch.view.zoom = zoom;
        VIDA_TRY(const ui::FrameFigures figures, trials.run(name, launch));
        trials.addCeiling(fmt::format("Median frame in ms with {}", name), figures.medianMs, 66);
    }
    trials.addTraffic();
    return {};
}

/// Generations a second with no window, as `vida run` makes them.
Result<double> speedWithoutWindow(const ui::Launch& launch) {
    simulation::Notices unheard;
    VIDA_TRY(const life::World world,
             life::openWorld(*launch.source, launch.world, launch.resources, unheard));
    VIDA_CHECK(world.engine->prepare());
    const auto start = Clock::now();
    VIDA_CHECK(
        world.engine->advance(Count{1} << 62, Stop::after(kWindowRunSeconds, launch.interrupted)));
    return world.engine->generation().toDouble() / secondsSince(start);
}

/// Under a rule that never settles, so that no engine can skip.
ui::Launch restlessSoup(const WindowTrials& trials, std::string_view colouring) {
    ui::Launch launch = trials.soup(simulation::kMaximumSpeed, colouring);
    launch.world.rule = life::Rule::totalistic({3, 4}, {3, 4});
    return launch;
}

Status timeMaximumSpeed(Bench& bench, WindowTrials& trials) {
    const ui::Launch launch = restlessSoup(trials, "plain");
    VIDA_TRY(const ui::FrameFigures plain, trials.run("plain, maximum speed", launch));
    VIDA_TRY(const ui::FrameFigures aged,
             trials.run("age, maximum speed", restlessSoup(trials, "age")));
    if (trials.engine() != "simd") return {};

    VIDA_TRY(const double unseen, speedWithoutWindow(launch));
    bench.add(Target{"Maximum speed in the window over vida run, on simd",
                     stepsASecond(plain) / unseen, 0.5});
    trials.addCeiling("Median frame in ms at that speed", plain.medianMs, 33);
    bench.add(Target{"Maximum speed with age over plain, on simd",
                     stepsASecond(aged) / std::max(stepsASecond(plain), 1.0), 0.5});
    return {};
}

Status runOnPlane(WindowTrials& trials) {
    for (const std::string_view colouring : {"plain", "age"}) {
        ui::Launch launch = trials.soup(60, colouring);
        launch.world.edges = life::Edges::Infinite;
        VIDA_CHECK(trials.run(fmt::format("{} on the plane, 60 a second", colouring), launch));
    }
    return {};
}

/// Picked at random, so that the driver is unlikely to have kept its kernel from an earlier run.
life::Rule unheardOfRule() {
    Random random{std::random_device{}()};
    life::CountSet birth;
    life::CountSet survival;
    for (int count = 2; count <= 8; ++count)
        for (life::CountSet* counts : {&birth, &survival})
            if (random.next() % 2 == 0) counts->add(count, count);
    return life::Rule::totalistic(birth, survival);
}

Status timeLongJobs(WindowTrials& trials, const std::filesystem::path& soupFile) {
    const std::pair<const char*, ui::Errand> jobs[] = {
        {"a leap", life::Command{life::GoTo{Count{1} << 40}}},
        {"a load", soupFile},
        {"a census", ui::PerformAction{"census"}},
        {"a new rule", life::Command{life::SetRule{unheardOfRule()}}}};
    for (const auto& [name, errand] : jobs) {
        ui::Launch launch = trials.soup(60);
        // HashLife has no bounded fields, and needs none this large to be kept busy.
        if (trials.engine() == "hashlife") {
            launch.world.edges = life::Edges::Infinite;
            launch.world.size = {1024, 1024};
        }
        launch.errand = errand;
        simulation::Notices unheard;
        VIDA_TRY(const ui::FrameFigures figures, ui::runWindow(launch, unheard));
        trials.addCeiling(fmt::format("Longest frame in ms during {}", name), figures.longestMs,
                          100);
    }
    return {};
}

Status saveLargeSoup(Bench& bench, const std::filesystem::path& file) {
    life::WorldOptions options{.engine = "simd"};
    options.size = kWindowSoupSize;
    options.edges = life::Edges::Infinite;
    simulation::Notices unheard;
    VIDA_TRY(const life::World world,
             life::openWorld(life::Soup{}, options, bench.environment.resources, unheard));
    return life::savePattern(life::toPattern(world), file);
}

Status timeLargeField(Bench& bench, const std::vector<std::string>& engines,
                      const std::filesystem::path& soupFile) {
    VIDA_CHECK(saveLargeSoup(bench, soupFile));
    for (const std::string& engine : engines) {
        WindowTrials trials{bench, engine};
        if (engine != "hashlife") {
            VIDA_CHECK(timeColours(trials, engine == "simd" ? 1.5 : 2));
            VIDA_CHECK(timeMaximumSpeed(bench, trials));
            VIDA_CHECK(runOnPlane(trials));
            trials.addTraffic();
        }
        VIDA_CHECK(timeLongJobs(trials, soupFile));
    }
    return {};
}

}  // namespace

Status benchWindow(Bench& bench) {
    VIDA_TRY(const bool opens, timeDefaultField(bench, "auto"));
    VIDA_TRY(const bool computes, timeDefaultField(bench, "compute"));
    bench.addPeakMemory("Peak memory in MiB", 400);
    if (!opens) return {};
    VIDA_CHECK(timeFirstScreen(bench));
    VIDA_CHECK(timeViews(bench));

    std::vector<std::string> engines{"simd", "hashlife"};
    if (computes) engines.emplace_back("compute");
    std::error_code ignored;
    const std::filesystem::path soupFile =
        std::filesystem::temp_directory_path(ignored) /
        fmt::format("vida-bench-{:08x}.rle", std::random_device{}());
    Status status = timeLargeField(bench, engines, soupFile);
    std::filesystem::remove(soupFile, ignored);
    return status;
}

}  // namespace vida::cli
