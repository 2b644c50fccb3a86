#include "weasel/model/lineage.hpp"

#include "weasel/model/fixtures.hpp"

namespace vida::weasel {
using namespace test;

TEST_CASE("with selection the next parent is a fittest child; without, it is any child") {
    Race race{prepared({.progeny = 20})};
    CHECK(race.selected.current() == race.unselected.current());
    std::vector<int> wins(20);
    for (int generation = 0; generation < 300; ++generation) {
        const Individual parent = race.selected.current();
        race.advance();
        const Brood& brood = race.selected.lastBrood();
        REQUIRE(brood.parent == parent);
        REQUIRE(brood.child(race.selected.winner()) == race.selected.current());
        int best = 0;
        for (std::uint32_t i = 0; i < 20; ++i) best = std::max(best, brood.child(i).fitness);
        REQUIRE(race.selected.current().fitness == best);
        REQUIRE(race.unselected.lastBrood().child(race.unselected.winner()) ==
                race.unselected.current());
        ++wins.at(race.unselected.winner());
    }
    CHECK(std::ranges::min(wins) > 0);
    CHECK(race.selected.children() == 6000);
}

TEST_CASE("the parent does not compete, so fitness can fall") {
    Race race{prepared({.initial = "METHINKS IT IS LIKE A WEASEx", .progeny = 3, .mutation = 0.3})};
    race.run(20);
    CHECK(race.selected.current().fitness < 10);
    CHECK(race.selected.setbacks() > 3);
}

TEST_CASE("a race ends at the target or at the limit") {
    const auto experiment = prepared();
    Race race{experiment};
    REQUIRE(race.run(10));
    CHECK(race.selected.generation() == 10);
    CHECK_FALSE(race.selected.reached());
    REQUIRE(race.run(10'000));
    CHECK(experiment->alphabet.write(race.selected.current().genome) == Parameters{}.target);
    CHECK(race.unselected.generation() == race.selected.generation());
    CHECK(race.unselected.current().fitness < 5);

    Race won{prepared({.target = "A B", .initial = "A B"})};
    won.run(10);
    CHECK(won.selected.generation() == 0);
}

TEST_CASE("insertions and deletions carry a genome to a target of another length") {
    const std::string target = GENERATE(Parameters{}.target, "HI ");
    const std::string initial = GENERATE(as<std::string>{}, "", "HI", std::string(150, 'x'));
    const auto experiment = prepared({.target = target, .initial = initial});
    Race race{experiment};
    race.run(2000);
    CAPTURE(initial);
    CHECK(experiment->alphabet.write(race.selected.current().genome) == target);
    CHECK(race.selected.current().fitness == experiment->target.length());
}

TEST_CASE("a generation that is interrupted ends as if it had not been") {
    const auto experiment = prepared({.progeny = 50'000});
    Lineage whole{experiment, Selection::Fittest};
    Lineage sliced = whole;
    whole.advance();
    const std::atomic<bool> cancelled = true;
    int slices = 1;
    while (!sliced.advance({.cancel = &cancelled})) ++slices;
    CHECK(slices > 2);
    CHECK(sliced.winner() == whole.winner());
    CHECK(sliced.current() == whole.current());
}

}  // namespace vida::weasel
