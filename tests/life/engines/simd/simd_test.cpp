#include "life/engines/simd/simd.hpp"

#include <algorithm>
#include <thread>

#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/engine.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test::simd {
namespace {

using life::Edges;
using life::Field;
using life::Rule;
using life::Topology;
using life::simd::kTileHeight;
using life::simd::kTileWidth;

constexpr std::array kBoundedEdges{Edges::Wrap, Edges::Wall, Edges::Klein, Edges::Cross,
                                   Edges::Sphere};
constexpr std::string_view kGliderRows = ".o./..o/ooo";

/// The simd engine and a trusted one, given the same orders.
struct Twins {
    std::unique_ptr<life::Engine> fast;
    std::unique_ptr<life::Engine> trusted;

    Twins(const Topology& topology, const Rule& rule, const life::simd::Options& options = {})
        : Twins{topology, topology, rule, options} {}
    /// The reference engine stands in for an unbounded world with a field that is large enough.
    Twins(const Topology& topology, const Topology& standIn, const Rule& rule,
          const life::simd::Options& options = {})
        : fast{life::simd::makeEngine(topology, rule, options)},
          trusted{must(life::reference::makeReferenceEngine(standIn, rule))} {}

    [[nodiscard]] Rect area() const { return trusted->topology().area(); }
    void write(const Field& cells, Point corner) const {
        for (const auto* engine : {&fast, &trusted}) must((*engine)->write(cells, corner));
    }
    void scatter(const Rect& region, Random& random) const {
        write(randomCells(region.size(), fast->rule().states(), random), region.corner());
    }
    void setRule(const Rule& next) const {
        for (const auto* engine : {&fast, &trusted}) must((*engine)->setRule(next));
    }
    void advance(std::uint64_t generations) const {
        for (const auto* engine : {&fast, &trusted}) must((*engine)->advance(generations));
        requireSameWorld(*fast, *trusted);
    }
};

std::unique_ptr<life::Engine> lifeOn(const Topology& topology) {
    return must(life::simd::makeSimdEngine(topology, Rule{}));
}

std::vector<life::Shade> shadesOf(const life::Engine& engine, const life::Viewport& viewport) {
    std::vector<life::Shade> shades(viewport.blocks.width * viewport.blocks.height, 77);
    engine.shade(viewport, shades);
    return shades;
}

TEST_CASE("simd matches the reference for every kind of rule and edge", "[simd]") {
    Random random{1};
    for (const RuleKind kind : kRuleKinds) {
        for (const Edges edges : kBoundedEdges) {
            for (const int longest : {2, 5, 20, 70, 130}) {
                const Size size{random.between(1, longest), random.between(1, longest)};
                const Twins twins{randomTopology(edges, size, random), randomRule(kind, random)};
                twins.scatter(twins.area(), random);
                for (const int generations : {1, 2, kind == RuleKind::LargerThanLife ? 1 : 19})
                    twins.advance(generations);
            }
        }
    }
}

TEST_CASE("simd matches the reference across the seams of tiles", "[simd]") {
    Random random{2};
    for (const Edges edges : kBoundedEdges) {
        for (const Coord excess : {-1, 0, 1, 33}) {
            const RuleKind kind = kRuleKinds[random.below(kRuleKinds.size() - 1)];
            const Size size{kTileWidth + excess, kTileHeight + excess};
            const Twins twins{randomTopology(edges, size, random),
                              randomRule(kind, random),
                              {.threads = static_cast<unsigned>(random.between(1, 5))}};
            twins.scatter(twins.area(), random);
            twins.advance(17);
        }
    }
}

TEST_CASE("simd gives the same cells on every instruction set", "[simd]") {
    const auto all = life::simd::supportedKernels();
    REQUIRE(life::simd::simdTarget() == all.front().name);
    for (const life::simd::Kernels& kernels : all) {
        CAPTURE(kernels.name);
        Random random{3};
        std::vector<Rule> rules{Rule{}, rule("R3,C0,M1,S12..20,B11..16,NM"),
                                rule("R4,C5,M0,S8..20,B9..15,NN"),
                                rule("R8,C0,M1,S100..150,B90..140,NM")};
        for (const RuleKind kind : kRuleKinds) rules.push_back(randomRule(kind, random));
        for (const Rule& each : rules) {
            const Twins twins{grid("T470,21"), each, {.kernels = kernels}};
            twins.scatter({twins.area().x + 200, -5, 90, 9}, random);
            twins.advance(2);
            twins.scatter(twins.area(), random);
            twins.advance(each.range() == 1 ? 17 : 2);
        }
        // Counts too large for 16 bits.
        const Twins twins{
            grid("T9,7"), rule("R140,C0,M0,S1..39500,B38000..78000,NM"), {.kernels = kernels}};
        twins.scatter(twins.area(), random);
        twins.advance(1);
    }
}

TEST_CASE("simd runs long ranges of every shape", "[simd]") {
    using life::Neighbourhood;
    Random random{4};
    for (const auto shape : {Neighbourhood::Square, Neighbourhood::Diamond, Neighbourhood::Disc}) {
        for (const auto& [range, suffix] : {std::pair{7, "T460,200"},
                                            {8, "P70,200"},
                                            {33, "K20*,200"},
                                            {63, "P66,30"},
                                            {64, "T460,3"},
                                            {127, "C13,11"},
                                            {128, "S12"},
                                            {500, "T5+2,7"}}) {
            const Topology topology = grid(suffix);
            const Field cells = randomCells(topology.size, 2, random);
            // Odd and even counts, so that one miscounted cell shows; then the lower half of them.
            life::RangeCounts byParity{.shape = shape, .range = range};
            const int most = life::neighbourCount(shape, range);
            for (int count = 1; count <= most; ++count)
                (count % 2 == 0 ? byParity.survival : byParity.birth).add(count, count);
            const life::RangeCounts byHalves{life::CountSet::between(0, most / 2),
                                             life::CountSet::between(most / 2, most), shape, range};
            for (const life::RangeCounts& counting : {byParity, byHalves}) {
                const Twins twins{topology, Rule::largerThanLife(counting)};
                twins.write(cells, twins.area().corner());
                twins.advance(1);
            }
        }
    }
}

TEST_CASE("simd wakes what it skipped when cells, rules and step counts change", "[simd]") {
    // Rules that settle, so that there is something to skip. The B0 one alternates.
    const std::array rules{Rule{},
                           rule("B36/S23"),
                           rule("B3/S2-i34q"),
                           rule("B3/S23/C3"),
                           rule("B0123478/S1234"),
                           rule("B3/S234H"),
                           rule("B3/S012345678")};
    Random random{5};
    for (const Edges edges : kBoundedEdges) {
        const Size size = edges == Edges::Sphere ? Size{200, 200} : Size{kTileWidth + 9, 40};
        const Twins twins{randomTopology(edges, size, random), Rule{}};
        const Rect area = twins.area();
        for (int turn = 0; turn < 90; ++turn) {
            CAPTURE(turn);
            const Point place{area.x + random.between(-2, static_cast<int>(area.width) - 2),
                              area.y + random.between(-2, static_cast<int>(area.height) - 2)};
            switch (random.below(14)) {
                case 0: twins.scatter(Rect::at(place, {5, 5}), random); break;
                case 1: twins.write(picture("ooo"), place); break;
                case 2: twins.write(picture("oo/oo"), place); break;
                case 3: twins.write(picture(kGliderRows), place); break;
                case 4: twins.write(Field{{60, 30}}, place); break;
                case 5: twins.setRule(rules[random.below(rules.size())]); break;
                case 6: twins.setRule(Rule{}); break;
                case 7:
                    twins.fast->setGeneration(turn);
                    twins.trusted->setGeneration(turn);
                    break;
                default: break;
            }
            constexpr std::array kSteps{1, 1, 1, 2, 2, 3, 4, 7, 16, 21};
            twins.advance(kSteps[random.below(kSteps.size())]);
        }
    }
}

TEST_CASE("simd steps only what moves among ash, up to every kind of edge", "[simd]") {
    Random random{21};
    for (const Edges edges : kBoundedEdges) {
        for (const char* text : {"B3/S23", "B36/S125", "B0123478/S01234678"}) {
            const Topology topology = randomTopology(edges, {90, 90}, random);
            CAPTURE(topology.suffix(), text);
            const Twins twins{topology, rule(text)};
            twins.scatter(twins.area(), random);
            twins.advance(160);
            for (int turn = 0; turn < 12; ++turn) {
                const Point spot{random.between(0, 84), random.between(0, 84)};
                twins.scatter(Rect::at(twins.area().corner() + spot, {6, 6}), random);
                twins.advance(std::uint64_t{2} * random.between(2, 24));
            }
        }
    }
}

TEST_CASE("simd lets nothing be born in a wall that lies just past what moves", "[simd]") {
    // A still row along a wall would give birth beyond it.
    for (Coord gap = 2; gap < 16; ++gap) {
        CAPTURE(gap);
        const Twins twins{grid("P80,80"), rule("B3/S012345678")};
        const Rect area = twins.area();
        twins.write(picture("ooo"), {0, area.bottom() - 1});
        twins.write(picture("o/o/o"), {area.right() - 1, 0});
        twins.advance(2);
        for (const Point start : {Point{0, area.bottom() - 4 - gap}, {area.right() - 4 - gap, 0}}) {
            twins.write(picture("oo/o."), start);
            twins.advance(16);
        }
    }
}

TEST_CASE("simd finds the box round a difference alike on every instruction set", "[simd]") {
    Random random{22};
    constexpr Coord kLine = life::simd::kLineWords;
    constexpr Size kSize{kLine * kWordBits, 12};
    constexpr Coord kPlaneWords = kLine * kSize.height;
    life::simd::Scratch<Word> memory;
    Word* words = memory.take(4 * kPlaneWords);
    const life::simd::ConstBitmap a{words, {-32, 5}, kLine, kPlaneWords, 2};
    const life::simd::ConstBitmap b{words + 2 * kPlaneWords, a.origin, kLine, kPlaneWords, 2};
    for (const life::simd::Kernels& kernels : life::simd::supportedKernels()) {
        CAPTURE(kernels.name);
        for (int turn = 0; turn < 400; ++turn) {
            std::generate_n(words, 2 * kPlaneWords, [&] { return random.next(); });
            std::copy_n(words, 2 * kPlaneWords, words + 2 * kPlaneWords);
            for (int flips = turn % 40; flips > 0; --flips)
                words[random.below(2 * kPlaneWords)] ^= Word{1} << random.below(kWordBits);
            const Point corner{random.between(0, 511), random.between(0, 11)};
            const Rect some = Rect::at(corner, {random.between(0, 600), random.between(0, 14)});
            const Rect region = (turn % 5 == 0 ? Rect::at({}, kSize) : some)
                                    .intersection(Rect::at({}, kSize))
                                    .moved(a.origin);
            REQUIRE((kernels.differenceInLines(a, b, region) ==
                     life::simd::differenceBox(a, b, region)));
        }
    }
}

TEST_CASE("simd keeps the phase of a blinker that it skips", "[simd]") {
    const Twins twins{grid("T500,30"), Rule{}};
    twins.write(picture("ooo"), {twins.area().x + kTileWidth - 1, 0});
    twins.write(picture("oo../oo../..oo/..oo"), {-100, 0});
    twins.write(picture(kGliderRows), {-200, 0});
    for (const int generations : {16, 16, 1, 16, 1, 1, 2, 33, 32, 3}) twins.advance(generations);
}

TEST_CASE("simd leaps over any number of generations once only blinkers are left", "[simd]") {
    const auto engine = lifeOn(Topology{});
    must(engine->write(picture("ooo"), {-1, 0}));
    const Count leap = (Count{1} << 100) + 1;
    must(engine->advance(leap));
    CHECK(engine->generation() == leap);
    CHECK(must(engine->bounds()) == Rect{0, -1, 1, 3});
}

TEST_CASE("simd matches the reference on the plane, in tubes and in corridors", "[simd]") {
    Random random{6};
    for (const RuleKind kind : kRuleKinds) {
        for (const auto& [suffix, standIn] : {std::pair{"T0,0", "P130,130"},
                                              {"T0,21", "T130,21"},
                                              {"T37,0", "T37,130"},
                                              {"P0,9", "P130,9"},
                                              {"P45,0", "P45,130"}}) {
            CAPTURE(suffix);
            const Twins twins{grid(suffix), grid(standIn), randomRule(kind, random)};
            twins.scatter({-20, -20, 40, 40}, random);
            for (const int generations : {1, 2, kind == RuleKind::LargerThanLife ? 1 : 35})
                twins.advance(generations);
        }
    }
}

TEST_CASE("simd loads other cells over sleeping ones, and steps on from there", "[simd]") {
    Random random{9};
    for (const auto& [suffix, standIn] : {std::pair{"T0,0", "P150,150"},
                                          {"T0,21", "T150,21"},
                                          {"P45,0", "P45,150"},
                                          {"K470*,30", "K470*,30"}}) {
        for (const char* text : {"B3/S23", "B3/S23/C3", "B0123478/S1234"}) {
            CAPTURE(suffix, text);
            const Twins twins{grid(suffix), grid(standIn), rule(text)};
            twins.write(picture("ooo....oo/.......oo"), {-20, -9});
            twins.scatter({-3, -3, 12, 9}, random);
            // The first has cells outside the narrow fields, and states that no rule here has.
            const life::Cells foreign{randomCells({50, 24}, 9, random), {-25, -12}};
            std::vector<life::Content> kept{foreign, life::Cells{}};
            for (const int generations : {16, 2, 1, 6, 3, 16, 4}) {
                kept.push_back(twins.trusted->snapshot());
                twins.advance(generations);
            }
            std::ranges::reverse(kept);
            for (const life::Content& content : kept) {
                const std::uint64_t generation = random.below(2);
                for (const auto* engine : {&twins.fast, &twins.trusted}) {
                    (*engine)->setGeneration(generation);
                    must((*engine)->load(content));
                }
                for (const int generations : {0, 2, 1, 2}) twins.advance(generations);
            }
        }
    }
}

TEST_CASE("simd counts full squares on every instruction set", "[simd]") {
    for (const life::simd::Kernels& kernels : life::simd::supportedKernels()) {
        CAPTURE(kernels.name);
        const auto engine = life::simd::makeEngine(Topology{}, Rule{}, {.kernels = kernels});
        Field full{{kTileWidth + 1, kTileHeight}};
        full.invert();
        must(engine->write(full, {}));
        CHECK(engine->population() == (kTileWidth + 1) * kTileHeight);
    }
}

TEST_CASE("simd knows what becomes of the acorn", "[simd]") {
    const auto engine = lifeOn(Topology{});
    const Point far{-(Coord{1} << 60), (Coord{1} << 60) + 5};
    must(engine->write(picture(".o...../...o.../oo..ooo"), far));
    must(engine->advance(5206));
    CHECK(engine->population() == 633);
    CHECK(populationOf(engine->snapshot()) == 633);
    CHECK(must(boundsOf(engine->snapshot())) == must(engine->bounds()));
}

TEST_CASE("simd stops, intact, at the last generation within the coordinate limit", "[simd]") {
    constexpr Coord kLimit = kCoordLimit;
    constexpr std::string_view kGliderBack = "ooo/o../.o.";
    const auto [suffix, rows, corner] = GENERATE_COPY(table<std::string, std::string_view, Point>({
        {"T0,0", kGliderRows, {kLimit - 13, 0}},
        {"T0,0", kGliderRows, {0, kLimit - 13}},
        {"T0,0", kGliderBack, {-kLimit + 10, 0}},
        {"T0,0", kGliderBack, {0, -kLimit + 10}},
        {"T0,90", kGliderRows, {kLimit - 13, 0}},
        {"P90,0", kGliderBack, {0, -kLimit + 10}},
    }));
    CAPTURE(suffix, corner.x, corner.y);
    const auto engine = lifeOn(grid(suffix));
    must(engine->write(picture(rows), corner));
    CHECK_THAT(errorOf(engine->advance(1000)), contains("2^61") && contains("hashlife"));

    const auto atHome = lifeOn(Topology{});
    must(atHome->write(picture(rows), {}));
    must(atHome->advance(engine->generation()));
    CHECK(must(toCells(engine->snapshot())) == must(toCells(atHome->snapshot())).moved(corner));
    must(atHome->advance(1));
    CHECK_FALSE(engine->topology().area().contains(must(atHome->bounds()).moved(corner)));
}

TEST_CASE("simd runs what touches the coordinate limit for as long as it stays inside", "[simd]") {
    const auto engine = lifeOn(Topology{});
    const Point corner{kCoordLimit - 2, kCoordLimit - 2};
    must(engine->write(picture("oo/oo"), corner));
    must(engine->write(picture("ooo"), {0, -kCoordLimit}));
    must(engine->advance(1000));
    CHECK(engine->population() == 7);
    CHECK(engine->read(Rect::at(corner, {2, 2})) == picture("oo/oo"));
    CHECK_THAT(errorOf(engine->advance(1)), contains("2^61"));
    CHECK(engine->generation() == 1000);
}

TEST_CASE("simd matches the reference on thin fields", "[simd]") {
    Random random{10};
    for (const Coord thin : {1, 3, 8, 13, 32, 33, 70}) {
        for (const Size size : {Size{thin, 2 * kTileHeight + 7}, Size{kTileWidth + thin, thin}}) {
            for (const Edges edges : {Edges::Wrap, Edges::Wall, Edges::Klein}) {
                const Twins twins{randomTopology(edges, size, random),
                                  rule(edges == Edges::Wall ? "B2/S12/C5" : "B13/S124")};
                const Rect area = twins.area();
                twins.scatter({area.x, 0, 2, 2}, random);
                twins.advance(5);
                const life::Content early = twins.trusted->snapshot();
                for (const auto* engine : {&twins.fast, &twins.trusted})
                    must((*engine)->fill({}, area));
                twins.advance(3);
                for (const int level : {0, 3, 5}) {
                    const life::Viewport viewport{
                        area.corner(),
                        {(size.width >> level) + 1, (size.height >> level) + 1},
                        level};
                    CHECK((shadesOf(*twins.fast, viewport) == shadesOf(*twins.trusted, viewport)));
                }
                CHECK(must(toCells(twins.fast->snapshot())) ==
                      must(toCells(twins.trusted->snapshot())));
                for (const auto* engine : {&twins.fast, &twins.trusted})
                    must((*engine)->load(early));
                twins.advance(2);
            }
        }
    }
}

TEST_CASE("simd frees the tiles that a glider has left", "[simd]") {
    const auto engine = life::simd::makeEngine(Topology{}, Rule{}, {.memoryLimit = 200'000});
    must(engine->write(picture(kGliderRows), {}));
    must(engine->advance(40'000));
    CHECK(must(engine->bounds()) == Rect{10'000, 10'000, 3, 3});
    CHECK(engine->read({10'000, 10'000, 3, 3}) == picture(kGliderRows));
}

TEST_CASE("simd has its memory back after loading a smaller pattern", "[simd]") {
    const auto engine = life::simd::makeEngine(Topology{}, rule("B2/S"), {.memoryLimit = 200'000});
    must(engine->write(picture("oo/oo"), {100, 100}));
    const life::Content start = engine->snapshot();
    REQUIRE_FALSE(engine->advance(100'000));
    must(engine->load(start));
    must(engine->advance(32));
}

TEST_CASE("simd leaves the pattern intact when memory runs out", "[simd]") {
    const Rule spreading = rule("B12345678/S012345678");
    const auto engine = life::simd::makeEngine(Topology{}, spreading, {.memoryLimit = 300'000});
    must(engine->write(picture("o"), {}));
    CHECK_THAT(errorOf(engine->advance(10'000)), contains("out of memory"));
    const auto reach = static_cast<Coord>(engine->generation().atMost(10'000));
    CHECK(reach > 100);

    CHECK_THAT(errorOf(engine->fill({}, {0, 0, 1'000'000, 1'000'000})), contains("out of memory"));
    CHECK_THAT(errorOf(engine->fill({}, {0, 0, 4000, 10})), contains("out of memory"));
    CHECK_THAT(errorOf(engine->write(life::Soup{}.field(Size{9000, 9}), {})),
               contains("out of memory"));
    CHECK_THAT(errorOf(engine->setRule(spreading.withStates(200))), contains("out of memory"));
    CHECK(engine->rule() == spreading);
    CHECK(must(engine->bounds()) == Rect{0, 0, 1, 1}.grown(reach));
    CHECK(engine->population() == (2 * reach + 1) * (2 * reach + 1));

    must(engine->setRule(rule("B/S8")));
    must(engine->advance(0));
    engine->clear();
    CHECK(engine->population() == 0);
    must(engine->fill({}, {0, 0, 4000, 10}));
}

TEST_CASE("simd fills, reads, shades and saves as the reference does", "[simd]") {
    Random random{7};
    for (const char* text : {"B3/S23", "B2/S345/C5"}) {
        const Twins twins{grid("P1001,403"), rule(text)};
        const Rect area = twins.area();
        twins.scatter({area.x, area.y, 600, 300}, random);
        twins.advance(2);
        for (const auto* engine : {&twins.fast, &twins.trusted}) {
            must((*engine)->fill({.density = 0.3, .seed = 9}, {-333, -77, 700, 250}));
            must((*engine)->fill({.density = 0}, {-100, -150, 555, 100}));
        }
        twins.advance(0);
        const Rect overhanging{area.x - 70, area.y + 131, 1200, 300};
        CHECK(twins.fast->read(overhanging) == twins.trusted->read(overhanging));
        CHECK(must(toCells(twins.fast->snapshot())) == must(toCells(twins.trusted->snapshot())));
        for (int level = 0; level <= 9; ++level) {
            for (const Coord offset : {-14, -2, 0, 2}) {
                CAPTURE(text, level, offset);
                const Coord cells = offset * (Coord{1} << level);
                const life::Viewport viewport{
                    area.corner() + Point{cells, cells},
                    {(700 >> level) + 3 - offset, (450 >> level) + 3 - offset},
                    level};
                CHECK((shadesOf(*twins.fast, viewport) == shadesOf(*twins.trusted, viewport)));
            }
        }
    }
}

TEST_CASE("simd shades the plane from any distance", "[simd]") {
    const auto engine = lifeOn(Topology{});
    const Coord far = Coord{1} << 60;
    must(engine->write(picture("o"), {-1, -1}));
    must(engine->write(picture("o"), {far, 0}));
    CHECK(shadesOf(*engine, {{-far, -far}, {9, 2}, 60}) ==
          std::vector<life::Shade>{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0});
    must(engine->fill({.density = 1}, {-1024, 0, 1024, 512}));
    CHECK(shadesOf(*engine, {{-1024, -1024}, {2, 2}, 10}) ==
          std::vector<life::Shade>{1, 0, 128, 0});
}

TEST_CASE("simd stops at a whole generation when told to", "[simd]") {
    const Topology topology = grid("T2000,1000");
    const auto engine = lifeOn(topology);
    const auto unhurried = must(life::simd::makeSimdEngine(topology, Rule{}, 1));
    for (const auto* each : {&engine, &unhurried}) must((*each)->fill({}, topology.area()));

    must(engine->advance(1'000'000'000, Stop::after(0)));
    CHECK(engine->generation() > 0);
    std::atomic<bool> cancel = false;
    std::thread canceller{[&cancel] {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        cancel = true;
    }};
    const Status status = engine->advance(Count{1} << 50, {.cancel = &cancel});
    canceller.join();
    must(status);
    must(engine->advance(20));
    must(unhurried->advance(engine->generation()));
    requireSameWorld(*engine, *unhurried);
}

}  // namespace
}  // namespace vida::test::simd
