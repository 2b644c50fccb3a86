#include "life/session/experiment.hpp"

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test {
namespace {

std::vector<life::Trial> finishedTrials(std::string_view name, const life::Field& drawing = {}) {
    const auto type = std::ranges::find(life::experimentTypes(), name, &life::ExperimentType::id);
    REQUIRE(type != life::experimentTypes().end());
    std::vector<life::Trial> trials = must(type->setUp(drawing));
    const auto done = [](const life::Trial& trial) { return trial.reading.final; };
    REQUIRE(std::ranges::none_of(trials, done));
    for (int generation = 0; generation < 2000 && !std::ranges::all_of(trials, done); ++generation)
        must(life::stepTrials(trials));
    return trials;
}

}  // namespace

TEST_CASE("the glider takes 4 generations a cell, and 64 to go round a field of 16") {
    CHECK(finishedTrials("Glider").at(0).reading.words() ==
          "It moves 1 across and 1 down in 4 generations. It is back where it began after 64.");
}

TEST_CASE("one collision leaves nothing, and the other a block") {
    const auto trials = finishedTrials("Collision");
    CHECK_THAT(trials.at(0).reading.words(), contains("Nothing is left"));
    CHECK_THAT(trials.at(1).reading.words(), contains("A still life of 4 cells"));
    CHECK(trials[1].engine->read(must(trials[1].engine->bounds())) == picture("oo/oo"));
}

TEST_CASE("the gun fires every 30 generations") {
    CHECK(finishedTrials("Gun").at(0).reading.words() ==
          "It fires every 30 generations, and each shot adds 5 cells.");
}

TEST_CASE("the R-pentomino ends differently under each kind of edge") {
    // These figures are bgolly's.
    const auto trials = finishedTrials("Edges");
    CHECK_THAT(trials.at(0).reading.words(), contains("generation 795 with 113 cells"));
    CHECK_THAT(trials.at(1).reading.words(), contains("generation 1,145 with 121 cells"));
    CHECK_THAT(trials.at(2).reading.words(), contains("generation 1,103 with 116 cells"));
}

TEST_CASE("one drawing cools under Life, boils under Seeds and freezes under Maze") {
    const auto trials = finishedTrials("Other rules");
    for (const life::Trial& trial : trials) CHECK(trial.engine->generation() == 100);
    CHECK(trials.at(1).engine->population() > trials.at(0).engine->population() * 3);
    CHECK(trials.at(2).engine->population() > trials.at(1).engine->population());

    const auto block = finishedTrials("Other rules", picture("oo/oo"));
    CHECK(block.at(0).reading.words() == "4 cells alive; 0 changed in the last step.");
    CHECK(block.at(1).reading.words() != block.at(0).reading.words());
    CHECK(block.at(2).reading.words() == block.at(0).reading.words());
}

TEST_CASE("each experiment measures which of its guesses is right") {
    const auto rightGuess = [](std::string_view id,
                               const life::Field& drawing = {}) -> std::string {
        const auto& type =
            *std::ranges::find(life::experimentTypes(), id, &life::ExperimentType::id);
        CHECK_FALSE(life::measuredAnswer(type, must(type.setUp(drawing))));
        return type.question
            .guesses()[life::measuredAnswer(type, finishedTrials(id, drawing)).value()];
    };
    CHECK(rightGuess("Glider") == "4");
    CHECK(rightGuess("Collision") == "It depends on the timing");
    CHECK(rightGuess("Gun") == "30");
    CHECK(rightGuess("Edges") == "Yes: each world ends in its own way");
    CHECK(rightGuess("Other rules") == "Maze, B3/S12345");
    CHECK(rightGuess("Other rules", picture("o")) == "It will be a draw");
}

}  // namespace vida::test
