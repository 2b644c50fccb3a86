// Lenia's engines beside numpy's FFT, and a few creatures in a world that is mostly empty.
#include <cmath>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "base/system/child_process.hpp"
#include "cli/bench/bench.hpp"
#include "cli/lenia_flags.hpp"
#include "lenia/model/drawing.hpp"
#include "lenia/model/measures.hpp"
#include "lenia/session/session.hpp"

namespace vida::cli {
namespace {

constexpr Coord kDenseSide = 1024;
constexpr int kDenseSteps = 8;
constexpr std::string_view kNumpyRunner = "numpy FFT, float64";

/// Orbium's rule on the cells from standard input. It prints the seconds and the mass.
constexpr const char* kNumpyProgram = R"(
import sys, time, numpy as np
side, steps = int(sys.argv[1]), int(sys.argv[2])
a = np.frombuffer(sys.stdin.buffer.read(), '<f4').reshape(side, side).astype(float)
offsets = np.fft.fftfreq(side, 1 / side)
r = np.hypot(offsets, offsets[:, None]) / 13
k = (r < 1) * (4 * r * (1 - r)) ** 4
k = np.fft.rfft2(k / k.sum())
start = time.perf_counter()
for _ in range(steps):
    u = np.fft.irfft2(np.fft.rfft2(a) * k, a.shape)
    bump = np.square(np.square(np.maximum(0, 1 - np.square(u - 0.15) / (9 * 0.015 ** 2))))
    a = np.clip(a + (2 * bump - 1) / 10, 0, 1)
print(time.perf_counter() - start, a.sum())
)";

struct DenseRun {
    double seconds = 0;
    double mass = 0;
};

/// Nothing if Python or numpy is missing.
std::optional<DenseRun> runNumpy(const lenia::World& world) {
    auto child = ChildProcess::start(
        {"python3", "-c", kNumpyProgram, std::to_string(kDenseSide), std::to_string(kDenseSteps)});
    if (!child) return std::nullopt;
    const std::vector<float> cells = world.field.read(0, world.field.area());
    child->write({reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(float)});
    DenseRun run;
    std::istringstream printed{child->wait().output};
    if (!(printed >> run.seconds >> run.mass)) return std::nullopt;
    return run;
}

Result<DenseRun> runDense(lenia::Engine& engine, const lenia::World& world) {
    VIDA_CHECK(engine.load(world));
    const auto start = Clock::now();
    VIDA_CHECK(engine.advance(kDenseSteps));
    const double seconds = secondsSince(start);
    return DenseRun{seconds, lenia::massOf(engine.world().field)};
}

struct LeniaRunner {
    Measurement measurement;
    /// Null for numpy.
    lenia::EnginePointer engine;
};

Result<std::vector<LeniaRunner>> denseRunners(Bench& bench, const lenia::World& world) {
    std::vector<LeniaRunner> runners;
    const auto add = [&](std::string_view name, std::string_view engine,
                         const lenia::EngineResources& resources) -> Status {
        runners.push_back({{.task = "Lenia, radius 13, dense 1024x1024",
                            .runner = std::string{name},
                            .work = static_cast<double>(kDenseSide * kDenseSide * kDenseSteps),
                            .unit = "cell updates"},
                           nullptr});
        if (engine.empty()) return {};
        VIDA_TRY(runners.back().engine, lenia::makeEngine(engine, world, resources));
        return runners.back().engine->advance(1);  // A driver compiles at first use.
    };
    if (runNumpy(world))
        VIDA_CHECK(add(kNumpyRunner, "", {}));
    else
        bench.note("Python with numpy is not installed, so Lenia has no FFT to compare with.");
    const lenia::EngineResources resources = leniaResources(bench.environment);
    for (const std::string& name : lenia::usableEngines(resources))
        if (name != "reference") VIDA_CHECK(add(name, name, resources));
    VIDA_CHECK(add("simd, one thread", "simd", {.threads = 1}));
    return runners;
}

Status benchDenseLenia(Bench& bench) {
    lenia::World world{.field = lenia::Field{{kDenseSide, kDenseSide}}};
    // Its average is mu, so no part of it dies within these steps.
    lenia::fillWithNoise(world, 1, 0.3);
    VIDA_TRY(std::vector<LeniaRunner> runners, denseRunners(bench, world));
    std::optional<double> mass;
    for (int round = 0; round < bench.repeats; ++round) {
        for (LeniaRunner& runner : runners) {
            VIDA_TRY(const DenseRun run, runner.engine ? runDense(*runner.engine, world)
                                                       : runNumpy(world).value_or(DenseRun{}));
            if (!mass) mass = run.mass;
            if (std::abs(run.mass - *mass) > 1e-4 * *mass)
                return fail("{} ends with a mass of {}, and {} with {}", runner.measurement.runner,
                            run.mass, runners[0].measurement.runner, *mass);
            runner.measurement.seconds.push_back(run.seconds);
        }
    }
    std::optional<Measurement> best;
    for (const LeniaRunner& runner : runners) {
        bench.add(runner.measurement);
        if (runner.engine && (!best || runner.measurement.rate() > best->rate()))
            best = runner.measurement;
    }
    const auto numpy = bench.find(best->task, kNumpyRunner);
    bench.addRatio("Lenia's best engine over numpy's FFT", best, numpy, 5);
    bench.addRatio("Lenia on compute over numpy's FFT", bench.find(best->task, "compute"), numpy,
                   1);
    return {};
}

/// A frame is one step and the status that the window draws from.
Status benchSparseLenia(Bench& bench) {
    constexpr int kFrames = 30;
    VIDA_TRY(const lenia::OpenedWorld opened,
             lenia::openWorld({.size = Size{lenia::kMaxSide, lenia::kMaxSide}, .count = 5}));
    const lenia::EngineResources resources = leniaResources(bench.environment);
    for (const std::string& name : lenia::usableEngines(resources)) {
        if (name == "reference") continue;
        Measurement measurement{.task = "Lenia, five creatures on 4096x4096, not drawn",
                                .runner = name,
                                .work = kFrames,
                                .unit = "frames"};
        simulation::Notices unheard;
        VIDA_TRY(
            const auto session,
            lenia::Session::create(
                opened, unheard, {name, resources.threads, resources.device().value_or(nullptr)}));
        VIDA_CHECK(session->step(1));
        for (int round = 0; round < bench.repeats; ++round) {
            const auto start = Clock::now();
            for (int frame = 0; frame < kFrames; ++frame) {
                VIDA_CHECK(session->step(1));
                session->status();
            }
            measurement.seconds.push_back(secondsSince(start));
        }
        bench.add(measurement);
        bench.add(Target{fmt::format("Lenia frames a second on 4096x4096, {}", name),
                         measurement.rate(), 30});
    }
    return {};
}

}  // namespace

Status benchLenia(Bench& bench) {
    VIDA_CHECK(benchDenseLenia(bench));
    return benchSparseLenia(bench);
}

}  // namespace vida::cli
