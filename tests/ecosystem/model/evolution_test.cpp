#include "ecosystem/model/gene_words.hpp"
#include "ecosystem/model/scenarios.hpp"
#include "world_fixture.hpp"

namespace vida::ecosystem {
namespace {

Parameters smallWorld(int seed, Settings settings) {
    Parameters parameters = with({"world.width=64", "world.height=64", "world.cells=150"});
    parameters.seed = seed;
    return with(settings, parameters);
}

Statistics statisticsAfter(int turns, const Parameters& parameters) {
    return statisticsOf(worldAfter(turns, parameters).state());
}

}  // namespace

TEST_CASE("a sense that only costs is lost, and the same sense spreads when it works",
          "[evolution]") {
    const int seed = GENERATE(1, 2, 3, 4);
    CAPTURE(seed);
    const Parameters useless =
        smallWorld(seed, {"division.mutation=0", "genes.smell.step=0", "genes.smell.variant=2",
                          "genes.smell.variant_share=0.8"});
    const Statistics lost = statisticsAfter(1200, useless);
    CHECK(lost.population > 50);
    CHECK(lost.alleleFrequency(kSmell, 2) == 0);

    const Parameters useful =
        with({"genes.smell.step=1", "genes.smell.variant_share=0.1", "food.rate=12"}, useless);
    CHECK(statisticsAfter(1200, useful).alleleFrequency(kSmell, 2) > 0.95);
}

TEST_CASE("crossing two carriers gives Mendel's 3 to 1", "[evolution]") {
    const int seed = GENERATE(1, 2, 3);
    WorldFixture fixture{"sex.enabled=true", fmt::format("world.seed={}", seed)};
    Genome carrier = genomeWith({});
    carrier[kVision] = {Allele{1, false}, Allele{4, true}};
    carrier[kSmell] = {Allele{0, true}, Allele{2, false}};
    for (int cell = 0; cell < 2000; ++cell) fixture.add({5, 5}, kEast, carrier, 900);
    fixture.run();

    const Statistics statistics = statisticsOf(fixture.world.state());
    REQUIRE(statistics.population == 4000);
    // Three standard deviations are 0.021, and 0.012 for the last.
    CHECK(statistics.expressedShare(kVision, 4) == Approx(0.75).margin(0.021));
    CHECK(statistics.expressedShare(kSmell, 2) == Approx(0.25).margin(0.021));
    const auto doublyRecessive = std::count_if(
        fixture.world.cells().begin(), fixture.world.cells().end(),
        [](const Cell& cell) { return cell.traits[kVision] == 1 && cell.traits[kSmell] == 2; });
    CHECK(doublyRecessive / 4000.0 == Approx(1.0 / 16).margin(0.012));
}

TEST_CASE("tit for tat holds off defectors where unconditional cooperators do not", "[evolution]") {
    const int seed = GENERATE(1, 2, 3);
    CAPTURE(seed);
    const Parameters shared =
        with({"world.width=64", "world.height=64", "world.cells=180", "food.oases=36",
              "division.mutation=0", "cooperation.defect=1", fmt::format("world.seed={}", seed)},
             test::must(findScenario("cooperators")).parameters);
    const Statistics naive = statisticsAfter(
        2000, with({"cooperation.cooperate=6", "cooperation.tit_for_tat=0"}, shared));
    const Statistics wary = statisticsAfter(
        2000, with({"cooperation.cooperate=0", "cooperation.tit_for_tat=6"}, shared));
    CHECK(naive.expressedShare(kStrategy, kDefect) > 0.8);
    CHECK(wary.expressedShare(kStrategy, kTitForTat) > 0.95);
}

TEST_CASE("the default world lives for 10,000 turns and evolves senses and speed", "[evolution]") {
    const World world = worldAfter(10'000, Parameters{});
    const Statistics& first = world.state().history.front();
    const Statistics last = statisticsOf(world.state());
    CHECK(last.population > 300);
    CHECK(first.meanLevel(kVision) + first.meanLevel(kSmell) + first.meanLevel(kSpeed) == 0);
    CHECK(last.meanLevel(kVision) + last.meanLevel(kSmell) > 2);
    CHECK(last.meanLevel(kSpeed) > 1);
    CHECK(world.state().history.size() <= kMaxHistory);
    CHECK(world.state().history.back().turn > 9'900);
}

TEST_CASE("broods grow where there are hunters, and only there", "[evolution][scenarios]") {
    const Scenario scenario = test::must(findScenario("broods"));
    CHECK(scenario.gene == kChildren);
    const Parameters hunted =
        with({"world.width=120", "world.height=90", "world.cells=320"}, scenario.parameters);
    CHECK(statisticsAfter(0, hunted).meanLevel(kChildren) == 0);
    CHECK(statisticsAfter(1000, hunted).meanLevel(kChildren) > 1.5);
    const Statistics safe = statisticsAfter(1000, with({"genes.attack.variant_share=0"}, hunted));
    CHECK(safe.population > 300);
    CHECK(safe.meanLevel(kChildren) < 0.3);
}

TEST_CASE("lives lengthen where dividing takes long, if the gene works", "[evolution][scenarios]") {
    const Scenario scenario = test::must(findScenario("longevity"));
    CHECK(scenario.gene == kLifespan);
    const Parameters slow =
        with({"world.width=64", "world.height=64", "world.cells=100"}, scenario.parameters);
    CHECK(statisticsAfter(0, slow).meanLevel(kLifespan) == 0);
    CHECK(statisticsAfter(1500, slow).meanLevel(kLifespan) > 1.5);
    const Statistics useless = statisticsAfter(1500, with({"genes.lifespan.step=0"}, slow));
    CHECK(useless.population > 50);
    CHECK(useless.meanLevel(kLifespan) < 0.6);
}

TEST_CASE("the gene to watch is the scenario's own, at any seed and size", "[scenarios]") {
    for (const Scenario& scenario : scenarios())
        CHECK(geneToWatch(with({"world.seed=9", "world.width=50"}, scenario.parameters)) ==
              scenario.gene);
    CHECK(test::must(findScenario("oases")).gene == kSmell);
    CHECK(test::must(findScenario("famine")).gene == kReserve);
    CHECK(geneToWatch(with({"cooperation.enabled=true"})) == kStrategy);
}

TEST_CASE("the reason for an expressed allele covers dominance and both ties", "[evolution]") {
    const auto why = [](Allele first, Allele second) {
        return expressionText(kVision, {first, second});
    };
    CHECK(why({0, false}, {4, true}) == "The dominant 4 hides the recessive 0.");
    CHECK(why({0, true}, {4, false}) == "The dominant 0 hides the recessive 4.");
    CHECK(why({1, true}, {4, true}) == "Both are dominant, so the first wins the tie: 1.");
    CHECK(why({4, false}, {1, false}) == "Both are recessive, so the first wins the tie: 4.");
    CHECK(why({2, false}, {2, true}) == "Both alleles say the same: 2.");
}

TEST_CASE("every scenario is described and gets through its first boom and bust", "[scenarios]") {
    REQUIRE(scenarios().size() >= 6);
    CHECK(scenarios().front().parameters == Parameters{});
    for (const Scenario& scenario : scenarios()) {
        CAPTURE(scenario.name);
        CHECK(scenario.description.ends_with('.'));
        CHECK(worldAfter(300, scenario.parameters).cells().size() > 20);
    }
    CHECK_THAT(test::errorOf(findScenario("feast")), test::contains("famine, longevity, oases"));
}

}  // namespace vida::ecosystem
