#include "base/shielded.hpp"
#include "life/session/plain_run.hpp"
#include "life/session/session.hpp"
#include "life/session/timeline.hpp"
#include "support/mock_gpu.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

struct ResetFixture {
    World open(const std::string& engine) {
        return test::must(openWorld(Soup{}, {.size = {{96, 64}}, .edges = edges, .engine = engine},
                                    resources, notices));
    }
    static Cells cellsOf(const Engine& engine) { return test::must(toCells(engine.snapshot())); }

    Edges edges;
    test::MockGpu gpu;
    EngineResources resources{.device = [this] { return Result<gl::Device*>{&gpu.device()}; },
                              .threads = 1,
                              .shape = gpu::Shape{4, 32, 2}};
    simulation::Notices notices;
};

}  // namespace

TEST_CASE("a context hears of resets") {
    const test::MockGpu gpu;
    constexpr GLenum kStrategy = 0x8256;
    constexpr GLint kLoseContextOnReset = 0x8252;
    GLint strategy = 0;
    glGetIntegerv(kStrategy, &strategy);
    CHECK(strategy == kLoseContextOnReset);
}

TEST_CASE("what is read from a device after its reset is an error, never cells") {
    ResetFixture fixture{GENERATE(Edges::Wrap, Edges::Infinite)};
    const World world = fixture.open("compute");
    test::must(world.engine->advance(2));
    test::MockGpu::reset();
    for (int attempt = 0; attempt < 2; ++attempt)
        CHECK_THAT(test::errorOf(shielded([&]() -> Result<Pattern> { return toPattern(world); })),
                   test::contains("was reset"));
    CHECK_THAT(test::errorOf(shielded([&] { return world.engine->advance(2); })),
               test::contains("was reset"));
}

TEST_CASE("after a reset a session comes back from its last checkpoint, strokes included") {
    ResetFixture fixture{GENERATE(Edges::Wrap, Edges::Infinite)};
    Session session{fixture.open("compute"), fixture.resources, fixture.notices};
    Session reference{fixture.open("reference"), fixture.resources, fixture.notices};
    for (Session* each : {&session, &reference}) {
        for (int step = 0; step < 3; ++step) REQUIRE(each->apply(simulation::StepOnce{}));
        REQUIRE(each->apply(DrawLine{{-9, -9}, {9, 3}, 1}));
        each->update(0, {});
        REQUIRE(each->apply(simulation::StepOnce{}));
    }
    test::MockGpu::reset();
    CHECK_FALSE(session.apply(simulation::StepOnce{}));

    test::must(session.recoverFromReset());
    CHECK_FALSE(usesDevice(session.engine().name()));
    REQUIRE(session.engine().generation() >= 3);
    for (Session* each : {&session, &reference})
        while (each->engine().generation() < 6) REQUIRE(each->apply(simulation::StepOnce{}));
    CHECK(ResetFixture::cellsOf(session.engine()) == ResetFixture::cellsOf(reference.engine()));
}

TEST_CASE("after a reset a plain run ends on the CPU, with the right cells") {
    ResetFixture fixture{GENERATE(Edges::Wrap, Edges::Infinite)};
    PlainRun run{fixture.open("compute"), fixture.resources, fixture.notices};
    REQUIRE(run.apply(RunAhead{10}));
    run.advance(0, {});
    REQUIRE(run.apply(RunAhead{30}));
    test::MockGpu::reset();
    while (!run.status().left.isZero()) run.advance(0, {});

    const World reference = fixture.open("reference");
    test::must(reference.engine->advance(40));
    CHECK(run.status().generation == 40);
    CHECK(ResetFixture::cellsOf(*run.world().engine) == ResetFixture::cellsOf(*reference.engine));
    const std::vector<simulation::Notice> said = fixture.notices.take();
    REQUIRE(said.size() == 1);
    CHECK(said[0].kind == simulation::Notice::Kind::Information);
    CHECK_THAT(said[0].text, test::contains("was reset"));
}

}  // namespace vida::life
