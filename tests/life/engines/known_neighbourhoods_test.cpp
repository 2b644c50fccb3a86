#include "life/engines/engines.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {
namespace {

using test::must;

struct KnownResult {
    std::string_view rule;
    std::uint64_t population;
    /// Of every cell's place and state.
    Coord checksum;
};

constexpr std::string_view kSeedRows =
    "o..oo.o...oo/.oo...oo.o../oo.o.o..oo.o/...oo.ooo.../o.o..o...ooo/.o.ooo.o.o../oo....oo..o./"
    "..oo.o..o.oo/o..o.oo.oo..";

/// What Golly 5's Larger than Life makes of the seed, at (0, 0), in 8 generations.
constexpr KnownResult kGollyResults[] = {
    {"R3,C2,S6-12,B7-9,N2", 126, 784677},
    {"R2,C2,S2-3,B3,N+", 30, 237174},
    {"R3,C3,S2-4,B3,NX", 187, 708699},
    {"R3,C2,S4-8,B5-6,N*", 210, 880198},
    {"R3,C2,S5-9,B6-7,N#", 87, 123561},
    {"R3,C2,S5-9,B6-7,NB", 47, 563548},
    {"R3,C2,S5-9,B6-7,ND", 163, 192887},
    {"R3,C2,S8-14,B8-10,NH", 113, 58063},
    {"R3,C2,S3-6,B4-5,NA", 166, 473494},
    {"R3,C2,S1-3,B2,N3", 323, 591280},
    {"R1,C2,S3-5,B4,NL", 83, 142928},
    {"R2,C4,S8-14,B8-11,NL", 99, 376361},
    {"R3,C2,S60-110,B50-75,NG", 66, 761982},
    {"R2,C0,M1,S25..41,B18..27,NG", 135, 100442},
    {"R2,C0,M1,S3..5,B3..3,N+", 64, 361607},
    {"R2,C2,S2-3,B3,N@891891", 48, 364897},
    {"R2,C2,S2-4,B3,N@e30a45H", 138, 413431},
    {"R2,C2,S2-4,B3,N@e30a45L", 133, 120987},
    {"R1,C2,S4-9,B5-7,NW123401323", 130, 206718},
    {"R1,C2,S15-40,B24-32,NW0810080a850a081008", 114, 839651},
    {"R2,C2,S3-9,B6-8,NW1029102a11305119201130211", 66, 151940},
    {"R1,C4,S6-30,B5-14,NW123401323,012a", 380, 971774},
    {"R2,C3,S40-70,B39-50,NW1021102011305111201130211,131:T40,40", 730, 956847},
    {"R1,C2,S4-9,B5-7,NW123401323L", 141, 97796},
    {"R1,C2,S1-2,B2,N3", 51, 890966},
    {"R1,C2,S1-2,B2,NX", 70, 875994},
    {"R1,C2,S6-10,B4-6,NG", 116, 104074},
    {"R1,C2,S3-5,B4,NL:T30,28", 42, 353846},
    {"R2,C2,S3-8,B0,3-5,NX", 25, 568423},
};

EnginePointer runFromOrigin(std::string_view name, std::string_view text, std::string_view rows,
                            std::uint64_t generations) {
    const RuleAndGrid parsed = must(parseRuleAndGrid(text));
    EnginePointer engine =
        must(makeEngine(name, parsed.topology.value_or(Topology{}), parsed.rule, {})).engine;
    must(engine->write(test::picture(rows), {}));
    must(engine->advance(generations));
    return engine;
}

}  // namespace

TEST_CASE("every neighbourhood gives Golly's cells", "[neighbourhoods]") {
    for (const KnownResult& known : kGollyResults) {
        for (const std::string_view name : {"reference", "simd", "hashlife"}) {
            if (name == "hashlife" && must(parseRuleAndGrid(known.rule)).rule.range() > 1) continue;
            CAPTURE(known.rule, name);
            const EnginePointer engine = runFromOrigin(name, known.rule, kSeedRows, 8);
            const Rect box = must(engine->bounds());
            const Field cells = engine->read(box);
            Coord checksum = 0;
            for (Coord y = box.y; y < box.bottom(); ++y)
                for (Coord x = box.x; x < box.right(); ++x)
                    if (const State state = cells.get(Point{x, y} - box.corner()); state != 0)
                        checksum =
                            (checksum * 31 + (x + 100) * 1000 + (y + 100) * 7 + state) % 1'000'003;
            CHECK(engine->population() == known.population);
            CHECK(checksum == known.checksum);
        }
    }
}

TEST_CASE("Wolfram's rules and hexagonal letters give the known cells", "[neighbourhoods]") {
    for (const std::string_view name : {"reference", "simd", "hashlife"}) {
        CAPTURE(name);
        CHECK(runFromOrigin(name, "W30", "o", 4)->read({-4, 0, 9, 6}) ==
              test::picture("....o..../...ooo.../..oo..o../.oo.oooo./oo..o...o/........."));

        const EnginePointer wolfram = runFromOrigin(name, "W110", "o.oo..o", 24);
        CHECK(wolfram->population() == 286);
        CHECK(must(wolfram->bounds()).size() == Size{31, 25});

        const EnginePointer hexagonal = runFromOrigin(
            name, "B2o/S2m34H",
            "o.o..o..o..o/..o........o/.o.oo...o.o./.o....ooo.oo/o.o....ooooo/..o.o.ooo.../"
            "oooo.o...o../oo.oooooo.../oo.o..oo..oo/.oo.....o.o./ooo.ooo.oo../.ooo.oooooo.",
            12);
        CHECK(hexagonal->population() == 40);
        CHECK(must(hexagonal->bounds()).size() == Size{12, 14});
    }
}

}  // namespace vida::life
