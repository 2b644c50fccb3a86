// The running engine's speed is injected, so far from any real one that each verdict is certain.
#include "life/session/engine_chooser.hpp"

#include "support/graphics.hpp"
#include "support/mock_gpu.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

using test::contains;
using test::must;

constexpr std::uint64_t kCrawling = 1;
constexpr std::uint64_t kFlying = std::uint64_t{1} << 60;

struct ChosenRun {
    ChosenRun(gl::Device& device, Edges edges, const std::string& engine = "auto")
        : resources{.device = [&device] { return Result<gl::Device*>{&device}; },
                    .threads = 1,
                    .shape = gpu::Shape{4, 32, 2}},
          world{open(edges, engine)},
          reference{open(edges, "reference")} {}

    World open(Edges edges, const std::string& engine) {
        return must(openWorld(Soup{}, {.size = {{96, 64}}, .edges = edges, .engine = engine},
                              resources, notices));
    }
    /// Two laps, since an engine on the GPU is judged by its second.
    void pretendToRun(std::uint64_t generations, double seconds,
                      std::optional<double> secondsLeft = {}) {
        for (int lap = 0; lap < 2; ++lap) {
            chooser.noteSteps(16, generations, seconds / 2);
            chooser.review(world, secondsLeft);
        }
    }
    [[nodiscard]] std::string_view engine() const { return world.engine->name(); }
    void checkCells() const {
        for (const World* each : {&world, &reference}) must(each->engine->advance(5));
        CHECK(world.engine->generation() == reference.engine->generation());
        CHECK(must(toCells(world.engine->snapshot())) ==
              must(toCells(reference.engine->snapshot())));
    }

    EngineResources resources;
    simulation::Notices notices;
    World world;
    World reference;
    EngineChooser chooser{resources};
};

}  // namespace

TEST_CASE("auto moves a world to whichever of the GPU and simd is faster, and says why") {
    const test::MockGpu gpu;
    ChosenRun run{gpu.device(), Edges::Wrap};
    REQUIRE(run.engine() == "compute");
    run.pretendToRun(kFlying, 100);
    CHECK(run.engine() == "compute");
    CHECK(run.world.engineReason == "Timed on this world, compute is far faster than simd.");
    run.checkCells();

    run.pretendToRun(kCrawling, 400);
    CHECK(run.engine() == "simd");
    CHECK(run.world.engineChoice == "auto");
    CHECK(run.world.engineReason == "Timed on this world, simd is far faster than compute.");
    run.checkCells();

    // The next trial is a long way off, unless the rule changes.
    run.pretendToRun(kCrawling, 100);
    CHECK(run.engine() == "simd");
    for (const World* each : {&run.world, &run.reference})
        must(each->engine->setRule(test::rule("B36/S23")));
    run.chooser.noteEdit(run.world);
    CHECK_THAT(run.world.engineReason, contains("timed again"));
    run.pretendToRun(kCrawling, 100);
    CHECK(run.engine() == "compute");
    run.checkCells();
}

TEST_CASE("auto tries the GPU on the plane, and takes back a world that outgrows it") {
    const test::MockGpu gpu;
    ChosenRun run{gpu.device(), Edges::Infinite};
    REQUIRE(run.engine() == "simd");
    CHECK_FALSE(run.chooser.takeBack(run.world));
    run.pretendToRun(kCrawling, 20);
    CHECK(run.engine() == "compute");
    run.checkCells();
    CHECK(run.chooser.takeBack(run.world));
    run.pretendToRun(kCrawling, 1000);
    CHECK(run.engine() == "simd");
    run.checkCells();
}

TEST_CASE("a run pays for no trial that it cannot afford, or has no use for") {
    const test::MockGpu gpu;
    ChosenRun run{gpu.device(), Edges::Wrap};
    SECTION("it is short") {
        run.pretendToRun(kCrawling, 0.5);
    }
    SECTION("it is nearly over") {
        run.pretendToRun(kCrawling, 100, 0.5);
    }
    SECTION("it keeps its pace with ease") {
        for (int frame = 0; frame < 10'000; ++frame) run.pretendToRun(kCrawling, 0.002);
    }
    SECTION("its engine was named") {
        run.world.engineChoice = "compute";
        run.pretendToRun(kCrawling, 100);
    }
    CHECK(run.chooser.trialSeconds() == 0);
    CHECK(run.engine() == "compute");
}

TEST_CASE("a run that is known to be long has its trial at once") {
    const test::MockGpu gpu;
    ChosenRun run{gpu.device(), Edges::Wrap};
    run.pretendToRun(kCrawling, 0.5, 3600);
    CHECK(run.engine() == "simd");
}

TEST_CASE("auto never tries a software driver") {
    const test::Graphics graphics;
    if (!graphics.device().capabilities().software) return;
    ChosenRun run{graphics.device(), Edges::Wrap};
    run.pretendToRun(kCrawling, 100);
    CHECK(run.engine() == "simd");
}

}  // namespace vida::life
