#include "ecosystem/model/save.hpp"
#include "ecosystem/model/state_bytes.hpp"
#include "support/scratch.hpp"
#include "world_fixture.hpp"

namespace vida::ecosystem {
namespace {

/// A busy world, with one switch for each of the five low bits.
Parameters switched(int switches) {
    Parameters parameters =
        with({"world.width=50", "world.height=37", "world.cells=150", "food.rate=60",
              "division.mutation=0.5", "genes.attack.upkeep=3", "genes.attack.variant=2",
              "genes.attack.variant_share=0.1", "genes.smell.start=1", "genes.reserve.base=300",
              "genes.reserve.step=100", "signals.cost=1", "attack.hunting=true"});
    parameters.movementPoints = (switches & 1) != 0;
    parameters.sex = (switches & 2) != 0;
    parameters.signals = (switches & 4) != 0;
    parameters.cooperation = (switches & 8) != 0;
    parameters.edges = (switches & 16) != 0 ? Edges::Wall : Edges::Wrap;
    return parameters;
}

}  // namespace

TEST_CASE("the ledger and the count of cells balance every turn", "[world]") {
    const int switches = GENERATE(range(0, 32));
    CAPTURE(switches);
    World world = test::must(World::create(switched(switches)));
    for (int turn = 0; turn < 120; ++turn) {
        const std::size_t before = world.cells().size();
        const std::uint64_t births = world.state().totals.births;
        advance(world, 1);
        REQUIRE(imbalance(world) == 0);
        REQUIRE(world.cells().size() ==
                before + world.state().totals.births - births - world.departures().size());
    }
    CHECK(world.state().totals.births > 0);
}

TEST_CASE("worlds as small as one square run", "[world]") {
    Parameters parameters = switched(GENERATE(15, 31));
    parameters.width = GENERATE(1, 2, 3);
    parameters.height = GENERATE(1, 2);
    parameters.foodRate = 1000;
    CHECK(imbalance(worldAfter(40, parameters)) == 0);
}

TEST_CASE("a seed gives one history on any number of threads", "[world]") {
    const Parameters parameters = with({"world.width=300", "world.height=260", "world.cells=7000",
                                        "genes.attack.variant_share=0.4"},
                                       switched(GENERATE(0, 15)));
    const std::string hash = stateHash(worldAfter(25, parameters, 1).state());
    CHECK(stateHash(worldAfter(25, parameters, 2).state()) == hash);
    CHECK(stateHash(worldAfter(25, parameters, 7).state()) == hash);
    CHECK(stateHash(worldAfter(25, with({"world.seed=2"}, parameters)).state()) != hash);
}

TEST_CASE("edits and new sizes keep the ledger, and refused ones change nothing", "[world]") {
    World world = worldAfter(30, switched(15));
    world.setFood({3, 3}, 5000);
    world.setFood({3, 3}, 10);
    world.setFood({-1, 3}, 10);
    test::must(world.addCell({4, 4}, kEast, genomeWith({})));
    for (const std::string_view change :
         {"world.width=20", "world.height=90", "world.edges=wall"}) {
        test::must(world.setParameters(with({change}, world.parameters())));
        advance(world, 3);
        CHECK(imbalance(world) == 0);
    }

    const std::string before = encodeSave(world.state());
    Parameters wrong = world.parameters();
    wrong.width = 10;
    wrong.gift = 1.5;
    CHECK_THAT(test::errorOf(world.setParameters(wrong)), test::contains("cooperation.gift"));
    CHECK_THAT(test::errorOf(world.addCell({20, 0}, 0, {})), test::contains("outside"));
    CHECK_THAT(test::errorOf(world.addCell({0, 0}, 0, genomeWith({{kStrategy, 3}}))),
               test::contains("strategy"));
    CHECK(encodeSave(world.state()) == before);
}

TEST_CASE("resuming from a save equals never having stopped", "[save]") {
    const Parameters parameters = switched(GENERATE(0, 15, 31));
    const test::ScratchFolder folder;
    test::must(saveWorld(worldAfter(277, parameters), folder.file("world")));
    World resumed = test::must(loadWorld(folder.file("world")));
    advance(resumed, 300);
    REQUIRE_FALSE(resumed.extinct());
    CHECK((encodeSave(resumed.state()) == encodeSave(worldAfter(577, parameters).state())));
}

TEST_CASE("a stored save of version 1 loads and goes on as it always did", "[save]") {
    World world = test::must(loadWorld(VIDA_ECOSYSTEM_SAMPLES "/version_1.eco"));
    CHECK(world.turn() == 40);
    CHECK(stateHash(world.state()) == "ee7ca2bee0c97841");
    advance(world, 60);
    CHECK(stateHash(world.state()) == "749035f25d0a2a30");
}

TEST_CASE("a damaged save is refused by name", "[save]") {
    const std::string good = encodeSave(worldAfter(3, switched(15)).state());
    const auto refusal = [](const std::string& bytes) {
        return test::errorOf(decodeSave(bytes, "w.eco"));
    };
    CHECK_THAT(refusal(""), test::contains("w.eco: the file is empty"));
    CHECK_THAT(refusal("x = 3, y = 3\n"), test::contains("not an ecosystem save"));
    CHECK_THAT(refusal("vida ecosystem 2\n"), test::contains("version 2"));
    CHECK_THAT(refusal(good.substr(0, good.size() - 1)), test::contains("cut short"));
    CHECK_THAT(refusal(good + "x"), test::contains("follow its end"));
    for (std::size_t at = 0; at < good.size(); at += 97) {
        std::string bytes = good;
        bytes[at] ^= 0x10;
        // Some changes only spell the same data another way.
        const auto world = decodeSave(bytes, "w.eco");
        CHECK((world ? encodeSave(world->state()) == good
                     : world.error().message.starts_with("w.eco: ")));
    }
}

TEST_CASE("a save that is intact but impossible is refused by name", "[save]") {
    const State good = worldAfter(40, switched(15)).state();
    const auto refusal = [&](auto spoil) {
        State state = good;
        spoil(state);
        return test::errorOf(decodeSave(encodeSave(state), "w.eco"));
    };
    CHECK_THAT(refusal([](State& s) { s.cells[0].square.x = 50; }), test::contains("square"));
    CHECK_THAT(refusal([](State& s) { s.cells[0].facing = 8; }), test::contains("facing"));
    CHECK_THAT(refusal([](State& s) { s.cells[0].lineage = 999; }), test::contains("lineage"));
    CHECK_THAT(refusal([](State& s) { s.cells[0].genome[kSmell][1].level = 8; }),
               test::contains("genome"));
    CHECK_THAT(refusal([](State& s) { ++s.cells[0].energy; }), test::contains("ledger"));
    CHECK_THAT(refusal([](State& s) { s.parameters.phases = 0; }), test::contains("world.phases"));
    CHECK_THAT(refusal([](State& s) { s.parameters.width = 8000; }), test::contains("do not fit"));
    CHECK_THAT(refusal([](State& s) { s.historyStep = 0; }), test::contains("history"));
}

TEST_CASE("whatever body of a save is accepted can be run", "[save]") {
    const std::string good =
        writeState(worldAfter(2, with({"world.width=6", "world.height=6"}, switched(15))).state());
    Random random{5};
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        std::string bytes = good;
        bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] =
            static_cast<char>(random.next());
        auto state = readState(bytes);
        refused += state ? 0 : 1;
        if (!state) continue;
        World world{std::move(*state)};
        advance(world, 2);
        REQUIRE(imbalance(world) == 0);
    }
    CHECK(refused > 50);
    CHECK(refused < 390);
}

TEST_CASE("a row of CSV has a value for each column", "[csv]") {
    WorldFixture fixture;
    fixture.add({1, 1}, kEast, genomeWith({{kVision, 3}}));
    fixture.add({1, 9}, kEast);
    fixture.world.setFood({30, 30}, 70);
    fixture.run();
    const std::string header = csvHeader();
    const std::string row = csvRow(statisticsOf(fixture.world.state()));
    CHECK(header.starts_with(
        "turn,population,food,births,deaths_starvation,deaths_old_age,deaths_attack,energy_initial,"
        "energy_added,energy_spent,energy_held,lineages,vision_mean,"));
    CHECK(row.starts_with("1,2,70,0,0,0,0,0,270,0,270,1,1.5,"));
    CHECK(std::count(row.begin(), row.end(), ',') == std::count(header.begin(), header.end(), ','));
}

}  // namespace vida::ecosystem
