#include "life/session/session.hpp"

#include "gl/traffic.hpp"
#include "life/true_cells.hpp"
#include "simulation/frame_times.hpp"
#include "support/catch.hpp"
#include "support/graphics.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

struct SoupSession {
    EngineResources resources;
    simulation::Notices notices;
    Session session{test::must(openWorld(Soup{0.3}, {.size = Size{70, 50}}, resources, notices)),
                    resources, notices};

    [[nodiscard]] Field cells() const { return session.engine().read(Rect::centred({70, 50})); }
};

}  // namespace

TEST_CASE_METHOD(SoupSession, "the speed does not depend on the frame rate") {
    const int framesPerSecond = GENERATE(7, 60, 144);
    const double speed = GENERATE(1.0, 60.0, 1000.0);
    session.apply(simulation::SetSpeed{speed});
    for (int frame = 0; frame < 3 * framesPerSecond; ++frame)
        session.update(1.0 / framesPerSecond, {});
    CHECK(session.engine().generation().toDouble() ==
          Approx(3 * speed).margin(static_cast<double>(session.engine().stride()) * speed / 1000 +
                                   1));
}

TEST_CASE_METHOD(SoupSession, "time spent paused is not made up for") {
    session.apply(simulation::SetRunning{false});
    session.update(5, {});
    session.apply(simulation::SetRunning{true});
    session.update(100, {});
    CHECK(session.engine().generation() == 0);
}

TEST_CASE_METHOD(SoupSession, "a new rule, engine or size keeps the cells and the generation") {
    session.apply(simulation::StepOnce{});
    const Field before = cells();
    REQUIRE(session.apply(SetRule{test::rule("345/2/4")}));
    REQUIRE(session.apply(SetEngine{"reference"}));
    REQUIRE(session.apply(SetTopology{test::grid("P101,77")}));
    CHECK(cells() == before);
    CHECK(session.engine().generation() == 1);
    CHECK(session.engine().name() == "reference");
}

TEST_CASE_METHOD(SoupSession, "a rule with a live background keeps the true cells") {
    session.apply(simulation::StepOnce{});
    const Field before = cells();
    for (const char* rule : {"B03/S23", "AntiLife", "/2/3", "B0/S8", "Life"}) {
        REQUIRE(session.apply(SetRule{test::rule(rule)}));
        CHECK(truePopulation(session.engine()) == before.population());
    }
    CHECK(cells() == before);
}

TEST_CASE_METHOD(SoupSession, "a command that fails says why and keeps the field") {
    const Field before = cells();
    REQUIRE(session.apply(SetEngine{"reference"}));
    CHECK_FALSE(session.apply(SetTopology{test::grid("T2000000000,2000000000")}));
    CHECK_FALSE(session.apply(SetEngine{"compute"}));
    CHECK(notices.take().size() == 2);
    CHECK(cells() == before);
}

TEST_CASE("a GPU engine's start is read back once, and its next checkpoint waits its turn") {
    const test::Graphics graphics;
    const EngineResources resources{
        .device = [&]() -> Result<gl::Device*> { return &graphics.device(); }};
    simulation::Notices notices;
    constexpr std::uint64_t kFieldBytes = 4096 * 4096 / 8;
    Session session{test::must(openWorld(Soup{}, {.size = Size{4096, 4096}, .engine = "compute"},
                                         resources, notices)),
                    resources, notices};
    const auto start = Clock::now();
    const gl::Traffic before = gl::trafficOfThisThread();
    for (int frame = 0; frame < 30; ++frame) session.update(1.0 / 60, {});
    const auto bytes = static_cast<double>((gl::trafficOfThisThread() - before).bytesRead);
    // A slow machine only allows more.
    CHECK(bytes >= kFieldBytes);
    CHECK(bytes <= 1.5 * kFieldBytes + secondsSince(start) * (1 << 20));
}

TEST_CASE("frame times give their median and their 99th percentile") {
    simulation::FrameTimes times;
    for (int ms = 1; ms <= 200; ++ms) times.add(ms / 1000.0);
    CHECK(times.percentileMs(0.5) == 100);
    CHECK(times.percentileMs(0.99) == 198);
}

}  // namespace vida::life
