#include "ecosystem/model/descent.hpp"
#include "ecosystem/model/heredity.hpp"
#include "world_fixture.hpp"

namespace vida::ecosystem {

TEST_CASE("each better level of each gene costs more upkeep", "[life]") {
    const auto gene = static_cast<Gene>(GENERATE(range(std::size_t{0}, kBodyGeneCount)));
    WorldFixture fixture{"cells.upkeep=10", fmt::format("genes.{}.upkeep=2", kGeneNames[gene])};
    for (int level = 0; level < 4; ++level)
        fixture.add({0, 10 * level}, kEast, genomeWith({{gene, level}}));
    fixture.run();
    CHECK(fixture[1].energy == 90);
    CHECK(fixture[2].energy == 88);
    CHECK(fixture[3].energy == 84);
    CHECK(fixture[4].energy == 78);
}

TEST_CASE("a reserve that is negative when the turn ends is death", "[life]") {
    WorldFixture fixture{"cells.upkeep=50"};
    const CellId empty = fixture.add({5, 5}, kEast, genomeWith({}), 50);
    const CellId starved = fixture.add({5, 15}, kEast, genomeWith({}), 49);
    const CellId rescued = fixture.add({5, 25}, kEast, genomeWith({}), 0);
    fixture.world.setFood({5, 25}, 100);
    fixture.run();
    CHECK(fixture[empty].energy == 0);
    CHECK(fixture[rescued].energy == 50);
    CHECK(fixture.world.find(starved) == nullptr);
    CHECK(fixture.deaths(kStarved) == 1);
    fixture.run(2);
    CHECK(fixture.world.extinct());
}

TEST_CASE("a cell dies at its lifespan unless it divides", "[life]") {
    WorldFixture fixture{"genes.lifespan.base=3", "genes.lifespan.step=2"};
    fixture.add({5, 5}, kEast);
    fixture.add({5, 5}, kEast, genomeWith({{kLifespan, 1}}));
    for (const int deaths : {0, 0, 1, 1, 2}) {
        fixture.run();
        CHECK(fixture.deaths(kOldAge) == static_cast<std::uint64_t>(deaths));
    }

    WorldFixture lastMoment{"genes.lifespan.base=1"};
    lastMoment.add({5, 5}, kEast, genomeWith({}), 900);
    lastMoment.run();
    CHECK(lastMoment.world.cells().size() == 2);
}

TEST_CASE("a cell above the threshold divides its reserve among its children", "[life]") {
    const int level = GENERATE(0, 1, 3);
    WorldFixture fixture{"division.cost=41"};
    const Genome genome = genomeWith({{kChildren, level}, {kVision, 2}});
    const CellId parent = fixture.add({5, 5}, kEast, genome, 801);
    const CellId waiting = fixture.add({5, 25}, kEast, genome, 800);
    fixture.run();
    REQUIRE(fixture.world.cells().size() == static_cast<std::size_t>(3 + level));
    CHECK(fixture.world.state().totals.births == static_cast<std::uint64_t>(2 + level));
    CHECK(fixture.world.find(parent) == nullptr);
    for (const Cell& cell : fixture.world.cells()) {
        if (cell.id == waiting) continue;
        CHECK(cell.energy == 760 / (2 + level));
        CHECK(cell.genome == genome);
        CHECK(ancestorsOf(fixture.world.state(), cell).at(0).id == parent);
    }
}

TEST_CASE("divisions wait at the largest population", "[life]") {
    WorldFixture fixture{"world.max_cells=3"};
    for (int cell = 0; cell < 2; ++cell) fixture.add({5, 5}, kEast, genomeWith({}), 900);
    fixture.run(2);
    CHECK(fixture.world.cells().size() == 3);
    CHECK_THAT(test::errorOf(fixture.world.addCell({1, 1}, 0, {})), test::contains("max_cells"));
}

TEST_CASE("children mutate at the set chance, in one allele", "[heredity]") {
    WorldFixture fixture{"division.mutation=0.25"};
    const Genome genome = purebred({3, 3, 3, 3, 3, 3, 3});
    for (int cell = 0; cell < 400; ++cell) fixture.add({5, 5}, kEast, genome, 2500);
    fixture.run();
    int mutants = 0;
    for (const Cell& cell : fixture.world.cells()) {
        int changes = 0;
        for (const Gene gene : kGenes)
            for (const Allele allele : cell.genome[gene]) changes += allele != genome[gene][0];
        REQUIRE(changes <= 1);
        mutants += changes;
    }
    CHECK(mutants == Approx(2000 * 0.25).margin(60));
}

TEST_CASE("a hidden allele returns when the dominant one mutates", "[heredity]") {
    Genome carrier = genomeWith({});
    carrier[kVision] = {Allele{6, false}, Allele{1, true}};
    CHECK(express(carrier)[kVision] == 1);

    Random random{3};
    int returned = 0;
    for (int child = 0; child < 1000; ++child) {
        Genome genome = carrier;
        mutate(genome, Parameters{}, random);
        returned += express(genome)[kVision] == 6 && !genome[kVision][1].dominant;
    }
    // One gene in 7, one allele in 2, and one mutation in 4 changes dominance.
    CHECK(returned == Approx(1000.0 / 56).margin(12));
}

TEST_CASE("sex takes two cells, and an allele of each gene from each", "[heredity]") {
    WorldFixture fixture{"sex.enabled=true", "sex.reach=3", "genes.speed.base=0",
                         "genes.speed.step=0"};
    const CellId mother = fixture.add({5, 5}, kEast, purebred({1, 1, 1, 1, 1, 0, 0}), 1400);
    fixture.add({9, 5}, kEast, genomeWith({}), 900);  // Too far.
    fixture.add({5, 5}, kEast, genomeWith({}), 100);  // Not ready.
    fixture.run();
    REQUIRE(fixture.world.cells().size() == 3);

    const CellId father = fixture.add({2, 5}, kEast, purebred({2, 2, 2, 2, 2, 0, 0}), 1900);
    fixture.run();
    REQUIRE(fixture.world.cells().size() == 6);
    for (const Cell& cell : fixture.world.cells()) {
        if (cell.generation == 0) continue;
        for (const Gene gene : {kVision, kSmell, kLifespan, kSpeed, kReserve})
            CHECK(cell.genome[gene][0].level * cell.genome[gene][1].level == 2);
        const Ancestor parent = ancestorsOf(fixture.world.state(), cell).at(0);
        CHECK(parent.id + parent.mate == mother + father);
    }
}

TEST_CASE("a cell without a mate may fall back on mitosis", "[heredity]") {
    WorldFixture fixture{"sex.enabled=true", "sex.mitosis_alone=true"};
    fixture.add({5, 5}, kEast, genomeWith({}), 900);
    fixture.run();
    CHECK(fixture.world.cells().size() == 2);
}

TEST_CASE("ancestors go back parent by parent, and old ones are forgotten", "[descent]") {
    const World world =
        worldAfter(1200, with({"world.width=48", "world.height=48", "world.cells=60",
                               "genes.reserve.base=300", "genes.reserve.step=0"}));
    REQUIRE_FALSE(world.extinct());
    for (const Cell& cell : world.cells()) {
        const auto line = ancestorsOf(world.state(), cell);
        REQUIRE(line.size() == std::min<std::size_t>(cell.generation, kAncestorsKept));
        REQUIRE(line.front().dividedAt == world.turn() - cell.age);
        for (std::size_t back = 1; back < line.size(); ++back)
            REQUIRE(line[back].id < line[back - 1].id);
    }
    CHECK(world.state().genealogy.size() < world.state().totals.births / 8);
}

TEST_CASE("a family that grows large becomes a lineage", "[descent]") {
    WorldFixture fixture;
    fixture.add({5, 5}, kEast, genomeWith({{kChildren, 7}, {kSmell, 2}}), 900);
    const CellId other = fixture.add({5, 5}, kEast);
    fixture.run(32);
    REQUIRE(fixture.world.state().lineages.size() == 2);
    CHECK(fixture.world.state().lineages[1].traits[kSmell] == 2);
    CHECK(statisticsOf(fixture.world.state()).lineages.at(1).cells == 9);
    CHECK(fixture[other].lineage == 0);
}

}  // namespace vida::ecosystem
