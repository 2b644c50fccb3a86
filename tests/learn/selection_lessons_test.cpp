#include <algorithm>
#include <cmath>

#include "base/translation.hpp"
#include "learn/lesson_run.hpp"
#include "support/catch.hpp"

namespace vida::learn {
namespace {

const SelectionLesson& lessonCalled(std::string_view id) {
    const auto found = std::ranges::find(selectionLessons(), id, &SelectionLesson::id);
    REQUIRE(found != selectionLessons().end());
    return *found;
}

/// Requires the answer that the lesson's moral explains, and that it is the guess with these words.
std::vector<Side> finishedSides(std::string_view id, std::uint64_t seed, const std::string& guess) {
    CAPTURE(seed);
    const SelectionLesson& lesson = lessonCalled(id);
    const std::unique_ptr<Study> study = test::must(lesson.start(seed));
    while (!study->finished()) study->step();
    REQUIRE(study->answer() == lesson.question.usual);
    CHECK(lesson.question.guesses()[study->answer()] == guess);
    return study->sides();
}

double firstShare(const Side& side, std::size_t curve = 0) {
    return side.curves.at(curve).shares.front();
}

double lastShare(const Side& side, std::size_t curve = 0) {
    return side.curves.at(curve).shares.back();
}

std::string textOf(const Side& side) {
    std::string text;
    for (const Letter& letter : side.text) text += letter.character;
    return text;
}

}  // namespace

TEST_CASE("the weasel writes its sentence with selection, and gets nowhere without") {
    const auto sides =
        finishedSides("Selection", GENERATE(1, 2, 3, 4), "Only the one that keeps its best copy");
    CHECK(firstShare(sides[0]) == firstShare(sides[1]));
    CHECK(textOf(sides[0]) == "METHINKS IT IS LIKE A WEASEL");
    CHECK(std::ranges::max(sides[1].curves[0].shares) < 0.3);
}

TEST_CASE("the weasel's lesson reaches a sentence that the class can read") {
    for (const Language& language : languages()) {
        setLanguage(language.code);
        const std::string sentence = tr("METHINKS IT IS LIKE A WEASEL");
        const auto study = test::must(lessonCalled("Selection").start(1));
        setLanguage("en");
        while (!study->finished()) study->step();
        CHECK(textOf(study->sides()[0]) == sentence);
    }
}

TEST_CASE("eyes take over where food is scarce, and wither where it is plentiful") {
    const auto sides = finishedSides("Sense", GENERATE(1, 2), "Only where food is scarce");
    for (const Side& side : sides) {
        CHECK(firstShare(side) == 0.5);
        CHECK(side.cells.size() > 50);
    }
    CHECK(lastShare(sides[0]) > 0.9);
    CHECK(lastShare(sides[1]) < 0.15);
}

TEST_CASE("a recessive trait returns in one cell of four, and outlasts selection in carriers") {
    const auto sides = finishedSides("Recessive", GENERATE(1, 2), "About one in four");
    for (const Side& side : sides) {
        CHECK(firstShare(side) == 0);
        CHECK(firstShare(side, 1) == 1);
    }
    // Mendel's 1 : 2 : 1.
    CHECK(std::abs(lastShare(sides[0]) - 0.25) < 0.06);
    CHECK(std::abs(lastShare(sides[0], 1) - 0.5) < 0.06);
    CHECK(lastShare(sides[1]) > 0);
    CHECK(lastShare(sides[1]) < lastShare(sides[0]) / 2);
    CHECK(lastShare(sides[1], 1) > 3 * lastShare(sides[1]));
}

TEST_CASE("cheats drive out helpers, unless the helpers remember") {
    const auto sides = finishedSides("Cheats", 1, "The cheats, unless helpers remember");
    for (const Side& side : sides) CHECK(firstShare(side) == 0.75);
    CHECK(lastShare(sides[0], 1) > 0.9);
    CHECK(lastShare(sides[1]) > 0.9);
    // Sharing makes energy go further, so the world of cheats is the poorer one.
    CHECK(sides[0].cells.size() < sides[1].cells.size());
}

TEST_CASE("a lesson waits until it is run, and pauses with its answer at the end") {
    simulation::Notices notices;
    LessonRun run{notices};
    REQUIRE(run.apply(StartLesson{&lessonCalled("Selection")}));
    run.advance(1, {});
    CHECK(run.status().steps == 0);
    run.apply(simulation::StepOnce{});
    CHECK(run.status().steps == 1);
    CHECK_FALSE(run.status().answer);

    run.apply(simulation::SetSpeed{simulation::kMaximumSpeed});
    run.apply(simulation::SetRunning{true});
    run.advance(1, {});
    const LessonStatus end = run.status();
    CHECK(end.answer == 1U);
    CHECK_FALSE(end.playback.running());
    run.apply(simulation::StepOnce{});
    CHECK(run.status().steps == end.steps);
}

}  // namespace vida::learn
