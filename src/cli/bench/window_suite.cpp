// The real window, at full speed on the default field.
#include "cli/bench/bench.hpp"
#include "cli/terminal.hpp"
#include "simulation/playback.hpp"
#include "ui/shell/launch.hpp"

namespace vida::cli {

Status benchWindow(Bench& bench) {
    for (const std::string engine : {"auto", "compute"}) {
        ui::Launch launch{.source = life::Soup{},
                          .world = {.engine = engine},
                          .speed = simulation::kMaximumSpeed,
                          .quitAfter = 0,
                          .resources = bench.environment.resources};
        simulation::Notices unheard;
        const auto start = Clock::now();
        launch.reportWorld = [&](const life::Engine& /*world*/, double /*seconds*/) {
            bench.add(
                Target{"Seconds to the first frame, on " + engine, secondsSince(start), 1, true});
        };
        if (const auto opened = ui::runWindow(launch, unheard); !opened) {
            tell(fmt::format("the window is not timed on {}: {}", engine, opened.error().message));
            continue;
        }
        launch.reportWorld = nullptr;
        launch.quitAfter = 8;
        VIDA_TRY(const ui::FrameFigures figures, ui::runWindow(launch, unheard));
        bench.add(Target{"Median frame in ms, on " + engine, figures.medianMs, 33, true});
        bench.add(Target{"99th percentile frame in ms, on " + engine, figures.p99Ms, 100, true});
    }
    bench.addPeakMemory("Peak memory in MiB", 400);
    return {};
}

}  // namespace vida::cli
