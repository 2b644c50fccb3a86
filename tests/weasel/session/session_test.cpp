#include "weasel/session/session.hpp"

#include <cmath>
#include <thread>

#include "support/catch.hpp"

namespace vida::weasel {
namespace {

WeaselLab labOf(const Parameters& parameters = {}) {
    return WeaselLab{test::must(prepare(parameters))};
}

std::uint64_t generationOf(const WeaselLab& lab) {
    return lab.race().selected.generation();
}

void finishWork(WeaselLab& lab) {
    const Stop patience = Stop::after(60);
    while (std::isfinite(lab.idleSeconds()) && !patience.due()) {
        lab.update(0.1);
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    REQUIRE(std::isinf(lab.idleSeconds()));
}

/// In frames of 1/16 s, after the one in which the last command came.
void letPass(WeaselLab& lab, double seconds) {
    lab.update(0);
    for (int frame = 0; frame < seconds * 16; ++frame) lab.update(1.0 / 16);
}

}  // namespace

TEST_CASE("weasel: the race runs at the chosen speed, and pauses") {
    WeaselLab lab = labOf();
    letPass(lab, 1);
    CHECK(generationOf(lab) == 0);
    lab.apply(SetSpeed{4});
    lab.apply(SetRunning{true});
    letPass(lab, 2);
    CHECK(generationOf(lab) == 8);
    lab.apply(SetRunning{false});
    letPass(lab, 1);
    CHECK(generationOf(lab) == 8);
}

TEST_CASE("weasel: one generation comes at once, and a chosen number within two seconds") {
    WeaselLab lab = labOf({.mutation = 0.3});
    lab.apply(Advance{1});
    lab.update(0.01);
    CHECK(generationOf(lab) == 1);
    CHECK_FALSE(lab.running());
    lab.apply(Advance{1});
    lab.apply(Advance{499});
    letPass(lab, 2);
    CHECK(generationOf(lab) == 501);
    CHECK_FALSE(lab.running());
    CHECK_FALSE(lab.limitNotice());
}

TEST_CASE("weasel: the window's race is the command line's, and running again is a new one") {
    Race expected{test::must(prepare({}))};
    expected.run(kUsualLimit);
    WeaselLab lab = labOf();
    lab.apply(SetRunning{true});
    letPass(lab, 1000);
    CHECK(generationOf(lab) == expected.selected.generation());
    CHECK((lab.race().unselected.current() == expected.unselected.current()));
    CHECK_FALSE(lab.running());

    lab.apply(SetRunning{true});
    CHECK(generationOf(lab) == 0);
    CHECK(lab.parameters().seed == 2);
    CHECK(lab.running());
}

TEST_CASE("weasel: a rate acts on the next generation, and a target starts again") {
    WeaselLab lab = labOf();
    lab.apply(SetRunning{true});
    letPass(lab, 2);
    const Genome before = lab.race().selected.current().genome;
    lab.apply(SetParameters{{.progeny = 7, .mutation = 0}});
    letPass(lab, 1);
    CHECK(generationOf(lab) == 24);
    CHECK(lab.race().selected.current().genome == before);
    CHECK(lab.progeny().size() == 7);

    lab.apply(SetParameters{{.target = "STOAT "}});
    CHECK(generationOf(lab) == 0);
    CHECK(lab.race().selected.current().genome.size() == 6);
    CHECK(lab.ancestry(Selection::Fittest).all().size() == 1);
    CHECK(lab.running());
}

TEST_CASE("weasel: turning indels off cannot strand a genome at the wrong length") {
    WeaselLab lab = labOf({.indel = 0.5});
    lab.apply(Advance{20});
    letPass(lab, 2);
    REQUIRE(lab.race().selected.current().genome.size() != 28);
    lab.apply(SetParameters{{}});
    CHECK(lab.race().selected.current().genome.size() == 28);
}

TEST_CASE("weasel: a bad parameter holds the race and loses nothing") {
    WeaselLab lab = labOf();
    lab.apply(SetRunning{true});
    letPass(lab, 1);
    lab.apply(SetParameters{{.target = ""}});
    letPass(lab, 1);
    CHECK_THAT(lab.problem().value().message, test::contains("target is empty"));
    CHECK(generationOf(lab) == 8);
    lab.apply(SetParameters{{}});
    letPass(lab, 1);
    CHECK_FALSE(lab.problem());
    CHECK(generationOf(lab) == 16);
}

TEST_CASE("weasel: characters outside the alphabet can be added to it") {
    WeaselLab lab = labOf();
    lab.apply(SetParameters{{.target = "¿Qué?"}});
    CHECK(lab.problem().value().missingCharacters == "¿é?");
    lab.apply(AddMissingCharacters{});
    CHECK_FALSE(lab.problem());
    CHECK(lab.experiment().alphabet.size() == 66);
    CHECK(lab.experiment().target.length() == 5);
}

TEST_CASE("weasel: a hopeless run stops at the limit, says why, and keeps a bounded line") {
    WeaselLab lab = labOf({.progeny = 5, .mutation = 0.3});
    lab.apply(SetSpeed{simulation::kMaximumSpeed});
    lab.apply(SetRunning{true});
    finishWork(lab);
    CHECK(generationOf(lab) == 100'000);
    CHECK_THAT(lab.limitNotice().value(),
               test::contains("limit of 100,000") && test::contains("faster than selection"));

    const WeaselAncestry& line = lab.ancestry(Selection::Random);
    REQUIRE(line.all().size() <= WeaselAncestry::kCapacity);
    for (std::size_t i = 0; i + 1 < line.all().size(); ++i)
        REQUIRE(line.all()[i].generation == i * line.stride());
    const auto overview = line.overview(15);
    CHECK(overview.size() <= 15);
    CHECK(overview.front()->generation == 0);
    CHECK(overview.back()->generation == 100'000);
}

TEST_CASE("weasel: the progeny is listed with the winner first") {
    WeaselLab lab = labOf();
    CHECK(lab.progeny().empty());
    lab.apply(Advance{10});
    letPass(lab, 2);
    for (const auto which : {Selection::Fittest, Selection::Random}) {
        lab.apply(Inspect{which});
        const auto& progeny = lab.progeny();
        REQUIRE(progeny.size() == 100);
        CHECK(progeny[0].index == lab.lineage(which).winner());
        CHECK(std::ranges::is_sorted(progeny.begin() + 1, progeny.end(), {}, &Ranked::distance));
    }
}

TEST_CASE("weasel: the forecast follows the parameters") {
    WeaselLab lab = labOf();
    lab.apply(SetParameters{{.mutation = 0.01}});
    finishWork(lab);
    CHECK(lab.forecast().value().generations.mean == Approx(317.9).margin(0.05));
    lab.apply(SetParameters{{.initial = "A"}});
    finishWork(lab);
    CHECK_FALSE(lab.forecast());
}

TEST_CASE("weasel: the sweep runs while shown, can be cancelled, and follows the target") {
    WeaselLab lab = labOf();
    CHECK_FALSE(lab.sweeping());
    lab.apply(SetSweepTrials{100'000});
    lab.apply(ShowSweep{true});
    CHECK(lab.sweeping());
    lab.apply(CancelSweep{});
    CHECK_FALSE(lab.sweeping());
    CHECK(lab.sweep().cellsDone() < lab.sweep().cells.size());
    lab.apply(ResumeSweep{});
    CHECK(lab.sweeping());

    lab.apply(SetSweepTrials{3});
    lab.apply(SetParameters{{.target = "AB", .alphabet = "ABC"}});
    finishWork(lab);
    CHECK(lab.sweep().cellsDone() == lab.sweep().cells.size());
    CHECK(lab.sweep().experiment->target.length() == 2);
    // Taking a cell's values must not throw the map away.
    lab.apply(SetParameters{{.target = "AB", .alphabet = "ABC", .progeny = 5}});
    CHECK(lab.sweep().cellsDone() == lab.sweep().cells.size());
}

}  // namespace vida::weasel
