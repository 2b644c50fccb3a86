#include <glm/geometric.hpp>
#include <utility>

#include "lenia/fixtures.hpp"
#include "lenia/model/measures.hpp"
#include "lenia/session/search.hpp"

namespace vida::lenia {
namespace {

struct KnownSpecies {
    const char* code;
    double lightest;
    double heaviest;
    double speed;
};

/// Measured with numpy's FFT on the cells of Chan's catalogue, which vida's own must match. The
/// catalogue's Circium soon stops pulsing, so that one's figures are numpy's on vida's cells.
constexpr KnownSpecies kKnownSpecies[] = {
    {"O2u", 73.1, 74.1, 0.623},   {"O2b", 70.9, 72.0, 0.603},     {"OG2g", 93.3, 103.7, 0.688},
    {"S1s", 139.1, 140.0, 0.356}, {"P4cp", 359.6, 363.3, 0.470},  {"C0v", 131.0, 165.3, 0},
    {"K4d", 218.2, 219.5, 0.296}, {"3GH2n", 691.4, 720.4, 0.424},
};

}  // namespace

TEST_CASE("each Lenia species keeps its known mass and speed for 1,000 steps") {
    REQUIRE(builtInSpecies().creatures.size() == std::size(kKnownSpecies) + 3);
    for (const KnownSpecies& known : kKnownSpecies) {
        const EnginePointer engine = test::must(makeEngine(
            "simd", test::must(worldOf(species(known.code), {128, 128})), {.threads = 1}));
        glm::dvec2 centre = centreOf(engine->world()).value();
        for (int stretch = 0; stretch < 5; ++stretch) {
            CAPTURE(known.code, stretch);
            double lightest = HUGE_VAL;
            double heaviest = 0;
            double travelled = 0;
            for (int step = 0; step < 200; ++step) {
                test::must(engine->advance(1));
                const World& world = engine->world();
                const glm::dvec2 before = std::exchange(centre, centreOf(world).value());
                travelled += glm::length(wayBetween(world, before, centre));
                const double mass = massOf(world.field);
                lightest = std::min(lightest, mass);
                heaviest = std::max(heaviest, mass);
            }
            CHECK(lightest > 0.99 * known.lightest);
            CHECK(heaviest < 1.01 * known.heaviest);
            CHECK(travelled / 200 == Approx(known.speed).margin(0.015));
        }
    }
}

TEST_CASE("each set of SmoothLife is still changing after 100 steps from its random start") {
    for (const char* code : {"SL", "SLL", "SLD"}) {
        CAPTURE(code);
        const World world = stepped(test::must(worldOf(species(code), {256, 256})), 100);
        CHECK(massOf(world.field) > 100);
        CHECK_FALSE(stepped(world, 1).field == world.field);
    }
}

TEST_CASE("the search grows Orbium from noise") {
    const SearchResult result = test::must(searchForCreatures(Rule{}, {.seeds = 200}));
    CHECK(result.died > 150);
    REQUIRE(result.kinds.size() == 1);
    CHECK(result.kinds[0].seed == 46);
    CHECK(result.kinds[0].mass == Approx(73.6).margin(0.2));
    CHECK(result.kinds[0].speed == Approx(0.623).margin(0.01));
}

}  // namespace vida::lenia
