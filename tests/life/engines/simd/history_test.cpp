#include "life/history/history.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/simd.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::test::history {
namespace {

using life::Engine;
using life::Field;
using life::HistoryKind;
using life::Viewport;
using Blocks = std::vector<std::uint32_t>;

constexpr std::array kKinds{HistoryKind::Age, HistoryKind::Trails, HistoryKind::Heat,
                            HistoryKind::Period};

/// The simd engine with its recording hidden, so that its history is made by reading the cells.
class ReadEngine final : public Engine {
public:
    ReadEngine(const life::Topology& topology, const life::Rule& rule)
        : Engine{topology, rule}, inner_{must(life::simd::makeSimdEngine(topology, rule))} {}

    [[nodiscard]] std::string_view name() const override { return "read"; }
    [[nodiscard]] Field read(const Rect& region) const override { return inner_->read(region); }
    [[nodiscard]] Count population() const override { return inner_->population(); }

private:
    void clearCells() override { inner_->clear(); }
    Status changeRule(const life::Rule& next) override { return inner_->setRule(next); }
    Status store(const Field& cells, Point corner) override { return inner_->write(cells, corner); }
    Result<Count> step(const Count& generations, const Stop& /*stop*/) override {
        VIDA_CHECK(inner_->advance(generations));
        return generations;
    }

    std::unique_ptr<Engine> inner_;
};

Viewport viewportOver(const Rect& cells, int level = 0) {
    const Coord side = Coord{1} << level;
    return {cells.corner(), {ceilDiv(cells.width, side), ceilDiv(cells.height, side)}, level};
}

Blocks described(Engine& engine, const Viewport& viewport) {
    Blocks blocks(viewport.blocks.width * viewport.blocks.height, 77);
    must(engine.history())->describe(viewport, blocks);
    return blocks;
}

void requireSameBlocks(const Blocks& blocks, const Blocks& expected) {
    const auto [found, wanted] = std::ranges::mismatch(blocks, expected);
    if (found == blocks.end()) return;
    CAPTURE(found - blocks.begin());
    REQUIRE(*found == *wanted);
}

/// What history.hpp says, done a cell and a generation at a time.
struct PlainHistory {
    HistoryKind kind;
    Size size;
    Blocks bits = Blocks(size.width * size.height);
    Blocks ages = bits;
    int seen = 0;

    void see(const Field& cells) {
        const auto all = static_cast<std::uint32_t>(lowBits(depthOf(kind)));
        const bool counts = kind == HistoryKind::Age && seen > 0 && seen % life::kAgeSpan == 0;
        for (Coord i = 0; i < std::ssize(bits); ++i) {
            const life::State state = cells.get({i % size.width, i / size.width});
            const bool alive = kind == HistoryKind::Age ? state != 0 : state == 1;
            bits[i] = (bits[i] << 1 | (alive ? 1U : 0U)) & all;
            if (counts) ages[i] = bits[i] == all ? std::min(ages[i] + 1, 63U) : 0;
        }
        ++seen;
    }

    /// From 0 to 3, or -1 for none.
    [[nodiscard]] int kindOf(Coord i) const {
        const std::uint32_t past = bits[i];
        const int known = std::min(seen, depthOf(kind));
        const bool alive = (past & 1) != 0;
        const auto differences = [&](int shift) {
            return std::popcount((past ^ past >> shift) & lowBits(known - shift));
        };
        if (kind == HistoryKind::Age) {
            const int age = std::countr_one(past);
            return !alive ? -1 : age < 4 ? 0 : age < 24 ? 1 : ages[i] < 8 ? 2 : 3;
        }
        if (kind == HistoryKind::Trails) {
            const int since = std::countr_zero(past);
            return past == 0 ? -1 : alive ? 0 : since < 4 ? 1 : since < 12 ? 2 : 3;
        }
        if (kind == HistoryKind::Heat) {
            const int changes = differences(1);
            return changes >= 8 ? 3 : changes >= 4 ? 2 : changes > 0 ? 1 : alive ? 0 : -1;
        }
        for (int period = 1; period <= 3 && 2 * period <= known; ++period)
            if ((past & 7) != 0 && differences(period) == 0) return period - 1;
        return alive ? 3 : -1;
    }

    [[nodiscard]] Blocks describe(int level) const {
        const Size across = viewportOver(Rect::at({}, size), level).blocks;
        Blocks blocks(across.width * across.height);
        std::vector<std::array<std::uint64_t, 4>> counts(blocks.size());
        for (Coord i = 0; i < std::ssize(bits); ++i) {
            if (level == 0)
                blocks[i] = bits[i] | ages[i] << life::kAgeSpan;
            else if (const int found = kindOf(i); found >= 0)
                ++counts[(i / size.width >> level) * across.width + (i % size.width >> level)]
                        [found];
        }
        for (std::size_t block = 0; block < blocks.size(); ++block)
            for (int each = 0; each < 4; ++each)
                blocks[block] |= std::uint32_t{life::shadeOf(counts[block][each], level)}
                                 << 8 * each;
        return blocks;
    }
};

/// A recording engine and a reading one, given the same orders.
struct Pair {
    Pair(const life::Topology& topology, const life::Rule& rule)
        : engines{must(life::simd::makeSimdEngine(topology, rule, 3)),
                  std::make_unique<ReadEngine>(topology, rule)} {}

    void keep(HistoryKind kind, const Rect& cells) {
        region = viewportOver(cells);
        for (const auto& engine : engines) must(engine->keepHistory({kind, region}));
    }
    void write(const Field& cells, Point corner) const {
        for (const auto& engine : engines) must(engine->write(cells, corner));
    }
    void advance(const Count& generations) const {
        for (const auto& engine : engines) must(engine->advance(generations));
    }
    void compare() const {
        CAPTURE(engines[0]->generation().toString());
        REQUIRE(engines[0]->generation() == engines[1]->generation());
        requireSameBlocks(described(*engines[0], region), described(*engines[1], region));
    }

    std::array<std::unique_ptr<Engine>, 2> engines;
    Viewport region;
};

}  // namespace

TEST_CASE("a history is as defined, for cells and for blocks, whatever the step") {
    const HistoryKind kind = GENERATE(from_range(kKinds));
    const std::string ruleText = GENERATE("B3/S23", "345/2/4");
    const auto topology = grid("T470,20");
    const Rect area = topology.area();
    Random random{5};
    Pair pair{topology, rule(ruleText)};
    const auto trusted = must(life::reference::makeReferenceEngine(topology, rule(ruleText)));
    const Field start = randomCells(area.size(), trusted->rule().states(), random);
    pair.write(start, area.corner());
    must(trusted->write(start, area.corner()));
    pair.keep(kind, area);
    PlainHistory expected{kind, area.size()};
    expected.see(start);

    for (const int step : {0, 1, 2, 5, 16, 23, 47, 200, 1, 1600}) {
        pair.advance(step);
        for (int taken = 0; taken < step; ++taken) {
            must(trusted->advance(1));
            expected.see(trusted->read(area));
        }
        for (const int level : {0, 1, 3, 6, 8}) {
            CAPTURE(static_cast<int>(kind), ruleText, step, level);
            for (const auto& engine : pair.engines)
                requireSameBlocks(described(*engine, viewportOver(area, level)),
                                  expected.describe(level));
        }
    }
}

TEST_CASE("simd records the history that reading gives, under every kind of rule") {
    const RuleKind ruleKind = GENERATE(from_range(kRuleKinds));
    const HistoryKind kind = GENERATE(HistoryKind::Age, HistoryKind::Trails);
    const life::Edges edges = GENERATE(life::Edges::Wrap, life::Edges::Wall, life::Edges::Klein);
    Random random{static_cast<std::uint64_t>(ruleKind) * 7 + static_cast<std::uint64_t>(edges)};
    const life::Rule chosen = randomRule(ruleKind, random);
    const life::Topology topology = randomTopology(edges, {501, 211}, random);
    CAPTURE(static_cast<int>(ruleKind), static_cast<int>(kind), topology.suffix());
    Pair pair{topology, chosen};
    pair.write(randomCells({90, 50}, chosen.states(), random), {150, 50});
    pair.keep(kind, topology.area());
    for (const int step : {3, 16, 1, 70, 9}) {
        pair.advance(step);
        pair.compare();
    }
}

TEST_CASE("tiles that sleep, wake and empty keep their history, through edits and moves") {
    const std::uint64_t seed = GENERATE(1, 2, 3, 4);
    CAPTURE(seed);
    Random random{seed};
    const auto within = [&](Coord bound) { return static_cast<Coord>(random.next() % bound); };
    const auto place = [&] { return Point{within(900) - 450, within(400) - 200}; };
    Pair pair{life::Topology{}, rule("B3/S23")};
    HistoryKind kind = HistoryKind::Age;
    pair.keep(kind, {-450, -200, 900, 400});
    for (int round = 0; round < 60; ++round) {
        const Coord choice = within(12);
        if (choice < 4) pair.write(picture("ooo...oo/......oo"), place());
        if (choice == 4) pair.write(picture(".o./..o/ooo"), place());
        if (choice == 5) pair.write(randomCells({12, 12}, 2, random), place());
        if (choice == 6) pair.keep(kind, Rect::at(place() - Point{300, 150}, {600, 300}));
        if (choice == 7 && seed > 2) pair.keep(kind = kKinds[within(4)], pair.region.cells());
        if (round % 20 == 19)
            for (const auto& engine : pair.engines) engine->clear();
        // Looking wakes every tile, so some rounds do not.
        for (Coord left = within(3); left >= 0; --left) pair.advance(1 + within(choice * 9 + 2));
        if (within(2) == 0) pair.compare();
    }
}

TEST_CASE("a world at rest ages through a leap of any length, with or without a deadline") {
    const auto engine = must(life::simd::makeSimdEngine({}, {}));
    must(engine->write(picture("oo...ooo/oo......"), {0, 0}));
    const Viewport row = viewportOver({0, 0, 8, 1});
    must(engine->keepHistory({HistoryKind::Age, row}));
    must(engine->advance(Count{1} << 80, GENERATE(true, false) ? Stop::after(1000) : Stop{}));
    constexpr std::uint32_t kAncient = 0x3fffffff;
    constexpr std::uint32_t kBlinking = 0x555555;
    CHECK(described(*engine, row) ==
          Blocks{kAncient, kAncient, 0, 0, 0, kBlinking, kAncient, kBlinking});
}

TEST_CASE("on simd, ages are exact even when every slice runs out of time") {
    Pair pair{grid("T600,300"), rule("B3/S23")};
    Random random{9};
    pair.write(randomCells({600, 300}, 2, random), {-300, -150});
    pair.keep(HistoryKind::Age, {-300, -150, 600, 300});
    while (pair.engines[0]->generation() < 700)
        must(pair.engines[0]->advance(1'000'000, Stop::after(0)));
    must(pair.engines[1]->advance(pair.engines[0]->generation()));
    pair.compare();
}

TEST_CASE("a new generation number starts the history afresh") {
    const auto engine = must(life::simd::makeSimdEngine({}, {}));
    must(engine->write(picture("oo/oo"), {0, 0}));
    const Viewport cell = viewportOver({0, 0, 1, 1});
    must(engine->keepHistory({HistoryKind::Trails, cell}));
    must(engine->advance(3));
    CHECK(described(*engine, cell) == Blocks{0b1111});
    engine->setGeneration(0);
    CHECK(described(*engine, cell) == Blocks{1});
    CHECK(must(engine->history())->known() == 1);
}

}  // namespace vida::test::history
