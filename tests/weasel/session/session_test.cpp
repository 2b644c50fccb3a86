#include "weasel/session/session.hpp"

#include <cmath>
#include <thread>

#include "simulation/runner.hpp"
#include "support/catch.hpp"

namespace vida::weasel {
namespace {

using simulation::SetRunning;
using simulation::SetSpeed;

Session sessionOf(const Parameters& parameters = {}) {
    return Session{test::must(prepare(parameters))};
}

std::uint64_t generationOf(Session& session) {
    return session.status().race.selected.generation();
}

void finishWork(Session& session) {
    const Stop patience = Stop::after(60);
    while (std::isfinite(session.idleSeconds()) && !patience.due()) {
        session.advance(0.1, {});
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    REQUIRE(std::isinf(session.idleSeconds()));
}

/// In frames of 1/16 s, after the one in which the last command came.
void letPass(Session& session, double seconds) {
    session.advance(0, {});
    for (int frame = 0; frame < seconds * 16; ++frame) session.advance(1.0 / 16, {});
}

}  // namespace

TEST_CASE("weasel: the race runs at the chosen speed, and pauses") {
    Session session = sessionOf();
    letPass(session, 1);
    CHECK(generationOf(session) == 0);
    session.apply(SetSpeed{4});
    session.apply(SetRunning{true});
    letPass(session, 2);
    CHECK(generationOf(session) == 8);
    session.apply(SetRunning{false});
    letPass(session, 1);
    CHECK(generationOf(session) == 8);
}

TEST_CASE("weasel: one generation comes at once, and a chosen number within two seconds") {
    Session session = sessionOf({.mutation = 0.3});
    session.apply(Advance{1});
    session.advance(0.01, {});
    CHECK(generationOf(session) == 1);
    CHECK_FALSE(session.status().playback.running());
    session.apply(Advance{1});
    session.apply(Advance{499});
    letPass(session, 2);
    CHECK(generationOf(session) == 501);
    CHECK_FALSE(session.status().playback.running());
    CHECK_FALSE(session.status().limitNotice());
}

TEST_CASE("weasel: the window's race is the command line's, and running again is a new one") {
    Race expected{test::must(prepare({}))};
    expected.run(kUsualLimit);
    Session session = sessionOf();
    session.apply(SetRunning{true});
    letPass(session, 1000);
    CHECK(generationOf(session) == expected.selected.generation());
    CHECK((session.status().race.unselected.current() == expected.unselected.current()));
    CHECK_FALSE(session.status().playback.running());

    session.apply(SetRunning{true});
    CHECK(generationOf(session) == 0);
    CHECK(session.status().parameters.seed == 2);
    CHECK(session.status().playback.running());
}

TEST_CASE("weasel: a rate acts on the next generation, and a target starts again") {
    Session session = sessionOf();
    session.apply(SetRunning{true});
    letPass(session, 2);
    const Genome before = session.status().race.selected.current().genome;
    session.apply(SetParameters{{.progeny = 7, .mutation = 0}});
    letPass(session, 1);
    CHECK(generationOf(session) == 24);
    CHECK(session.status().race.selected.current().genome == before);
    CHECK(session.status().progeny.size() == 7);

    session.apply(SetParameters{{.target = "STOAT "}});
    CHECK(generationOf(session) == 0);
    CHECK(session.status().race.selected.current().genome.size() == 6);
    CHECK(session.status().ancestry(Selection::Fittest).all().size() == 1);
    CHECK(session.status().playback.running());
}

TEST_CASE("weasel: turning indels off cannot strand a genome at the wrong length") {
    Session session = sessionOf({.indel = 0.5});
    session.apply(Advance{20});
    letPass(session, 2);
    REQUIRE(session.status().race.selected.current().genome.size() != 28);
    session.apply(SetParameters{{}});
    CHECK(session.status().race.selected.current().genome.size() == 28);
}

TEST_CASE("weasel: a bad parameter holds the race and loses nothing") {
    Session session = sessionOf();
    session.apply(SetRunning{true});
    letPass(session, 1);
    session.apply(SetParameters{{.target = ""}});
    letPass(session, 1);
    CHECK_THAT(session.status().problem.value().message, test::contains("target is empty"));
    CHECK(generationOf(session) == 8);
    session.apply(SetParameters{{}});
    letPass(session, 1);
    CHECK_FALSE(session.status().problem);
    CHECK(generationOf(session) == 16);
}

TEST_CASE("weasel: characters outside the alphabet can be added to it") {
    Session session = sessionOf();
    session.apply(SetParameters{{.target = "¿Qué?"}});
    CHECK(session.status().problem.value().missingCharacters == "¿é?");
    session.apply(AddMissingCharacters{});
    CHECK_FALSE(session.status().problem);
    CHECK(session.status().experiment->alphabet.size() == 66);
    CHECK(session.status().experiment->target.length() == 5);
}

TEST_CASE("weasel: a hopeless run stops at the limit, says why, and keeps a bounded line") {
    Session session = sessionOf({.progeny = 5, .mutation = 0.3});
    session.apply(SetSpeed{simulation::kMaximumSpeed});
    session.apply(SetRunning{true});
    finishWork(session);
    CHECK(generationOf(session) == 100'000);
    CHECK_THAT(session.status().limitNotice().value(),
               test::contains("limit of 100,000") && test::contains("faster than selection"));

    const Ancestry line = session.status().ancestry(Selection::Random);
    REQUIRE(line.all().size() <= Ancestry::kCapacity);
    for (std::size_t i = 0; i + 1 < line.all().size(); ++i)
        REQUIRE(line.all()[i].generation == i * line.stride());
    const auto overview = line.overview(15);
    CHECK(overview.size() <= 15);
    CHECK(overview.front()->generation == 0);
    CHECK(overview.back()->generation == 100'000);
}

TEST_CASE("weasel: the progeny is listed with the winner first") {
    Session session = sessionOf();
    CHECK(session.status().progeny.empty());
    session.apply(Advance{10});
    letPass(session, 2);
    for (const auto which : {Selection::Fittest, Selection::Random}) {
        session.apply(Inspect{which});
        const auto progeny = session.status().progeny;
        REQUIRE(progeny.size() == 100);
        CHECK(progeny[0].index == session.status().lineage(which).winner());
        CHECK(std::ranges::is_sorted(progeny.begin() + 1, progeny.end(), {}, &Ranked::distance));
    }
}

TEST_CASE("weasel: the forecast follows the parameters") {
    Session session = sessionOf();
    session.apply(SetParameters{{.mutation = 0.01}});
    finishWork(session);
    CHECK(session.status().forecast.value().generations.mean == Approx(317.9).margin(0.05));
    session.apply(SetParameters{{.initial = "A"}});
    finishWork(session);
    CHECK_FALSE(session.status().forecast);
}

TEST_CASE("weasel: the sweep runs while shown, can be cancelled, and follows the target") {
    Session session = sessionOf();
    CHECK_FALSE(session.status().sweeping);
    session.apply(SetSweepTrials{100'000});
    session.apply(ShowSweep{true});
    CHECK(session.status().sweeping);
    session.apply(CancelSweep{});
    CHECK_FALSE(session.status().sweeping);
    CHECK(session.status().sweep.cellsDone() < session.status().sweep.cells.size());
    session.apply(ResumeSweep{});
    CHECK(session.status().sweeping);

    session.apply(SetSweepTrials{3});
    session.apply(SetParameters{{.target = "AB", .alphabet = "ABC"}});
    finishWork(session);
    CHECK(session.status().sweep.cellsDone() == session.status().sweep.cells.size());
    CHECK(session.status().sweep.experiment->target.length() == 2);
    // Taking a cell's values must not throw the map away.
    session.apply(SetParameters{{.target = "AB", .alphabet = "ABC", .progeny = 5}});
    CHECK(session.status().sweep.cellsDone() == session.status().sweep.cells.size());
}

TEST_CASE("weasel: a chosen number takes its time however often the runner looks") {
    Session session = sessionOf({.mutation = 0.3});
    session.apply(Advance{50});
    for (int look = 0; look < 100; ++look) session.advance(0.0001, {});
    CHECK(generationOf(session) == 1);
    CHECK(session.idleSeconds() > 0);
}

TEST_CASE("weasel: a step size gives so many generations a frame, and never shows a part") {
    Session session = sessionOf({.mutation = 0.3});
    session.apply(simulation::SetStep{5});
    session.apply(SetRunning{true});
    session.noteShown();
    session.advance(1, Stop::after(0));
    CHECK(generationOf(session) == 0);
    session.advance(1, {});
    session.advance(1, {});
    CHECK(generationOf(session) == 5);
}

TEST_CASE("weasel: on a thread of its own, the race is the same") {
    Race expected{test::must(prepare({}))};
    expected.run(kUsualLimit);
    simulation::Notices notices;
    auto runner = test::must(simulation::Runner<Session>::start(
        {.threaded = true}, notices, [experiment = test::must(prepare({}))](const auto&) {
            return std::make_unique<Session>(experiment);
        }));
    runner.send(SetSpeed{simulation::kMaximumSpeed});
    runner.send(SetRunning{true});
    for (const Stop patience = Stop::after(60);
         !runner.status().race.selected.reached() && !patience.due(); runner.update())
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    CHECK(runner.status().race.selected.generation() == expected.selected.generation());
    CHECK((runner.status().race.unselected.current() == expected.unselected.current()));
}

}  // namespace vida::weasel
