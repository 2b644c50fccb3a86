#include <algorithm>
#include <atomic>

#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/engine.hpp"
#include "life/engines/simd/woven/generated_kernels.hpp"
#include "life/rules/circuit.hpp"
#include "life/rules/rule_text.hpp"
#include "row_interpreter.hpp"
#include "support/catch.hpp"
#include "support/skip.hpp"
#include "support/worlds.hpp"

namespace vida::test::woven {
namespace {

using life::Edges;
using life::Engine;
using life::Rule;
using life::Topology;
using life::simd::Backend;
using life::simd::RowKernel;
using life::simd::RowProgram;
using life::simd::VectorUnit;

constexpr std::string_view kNoBackend = "no kernels are generated for this processor";

/// An engine with a dense path and a trusted one, given the same orders.
class Compared {
public:
    Compared(const Backend& backend, std::unique_ptr<Engine> trusted, unsigned threads = 1) {
        const auto counting = [this, backend](const RowProgram& program) -> RowKernel {
            return [this, cells = program.layout.weave.cells(), steady = program.layout.steady,
                    kernel = backend.assemble(program)](const Word* from, Word* to, Coord rows,
                                                        Word* spills) {
                kernel(from, to, rows, spills);
                (steady ? skimmed_ : woven_) += rows * cells;
            };
        };
        engines_[0] = life::simd::makeEngine(
            trusted->topology(), trusted->rule(),
            {.threads = threads, .backend = Backend{backend.unit, counting}});
        engines_[1] = std::move(trusted);
    }

    template <class Order>
    void each(const Order& order) {
        for (const auto& engine : engines_) must(order(*engine));
    }
    void scatter(const Rect& region, Random& random) {
        const life::Field cells = randomCells(region.size(), fast().rule().states(), random);
        each([&](Engine& engine) { return engine.write(cells, region.corner()); });
        must(fast().prepare());
    }
    /// Returns the cell updates that generated kernels made.
    Coord advance(std::uint64_t generations) {
        woven_ = skimmed_ = 0;
        each([&](Engine& engine) { return engine.advance(generations); });
        if (trusted().topology().bounded())
            requireSameWorld(fast(), trusted());
        else
            REQUIRE((must(toCells(fast().snapshot())) == must(toCells(trusted().snapshot()))));
        return woven_ + skimmed_;
    }

    [[nodiscard]] Engine& fast() const { return *engines_[0]; }
    [[nodiscard]] Engine& trusted() const { return *engines_[1]; }
    [[nodiscard]] Rect area() const { return trusted().topology().area(); }
    [[nodiscard]] Coord skimmed() const { return skimmed_; }

private:
    std::atomic<Coord> woven_ = 0;
    std::atomic<Coord> skimmed_ = 0;
    std::array<std::unique_ptr<Engine>, 2> engines_;
};

std::unique_ptr<Engine> referenceOn(const Topology& topology, const Rule& rule) {
    return must(life::reference::makeReferenceEngine(topology, rule));
}

/// For runs too long for the reference. simd_test.cpp compares the windows with that.
std::unique_ptr<Engine> windowsOn(const Topology& topology, const Rule& rule) {
    return life::simd::makeEngine(topology, rule, {.threads = 1, .backend = std::nullopt});
}

bool generates(const Rule& rule, const Backend& backend, bool steady = false) {
    return life::simd::KernelGenerator{std::get<life::BlockTable>(rule.transition()), backend}
        .generate(life::simd::supportedWeaveKernels().front(), steady)
        .has_value();
}

TEST_CASE("woven rows have each cell in its phase, on every instruction set", "[woven]") {
    Random random{1};
    for (const auto& kernels : life::simd::supportedWeaveKernels()) {
        for (const Coord phaseWords : {4, 8}) {
            for (int phases = 1; phases <= life::simd::kMostPhases; phases *= 2) {
                CAPTURE(kernels.name, phaseWords, phases);
                const life::simd::Weave weave{phases, phaseWords};
                const Coord words = weave.words();
                life::simd::Scratch<Word> memory;
                Word* plain = memory.take(3 * words);
                Word* woven = plain + words;
                Word* again = woven + words;
                std::generate_n(plain, words, [&] { return random.next(); });
                kernels.weave(weave, {plain, words, woven, words, 1});
                Coord wrong = 0;
                for (Coord x = 0; x < weave.cells(); ++x)
                    wrong += readBits(woven + x % phases * phaseWords, x / phases, 1) !=
                             readBits(plain, x, 1);
                CHECK(wrong == 0);
                kernels.unweave(weave, {woven, words, again, words, 1});
                CHECK(std::equal(plain, woven, again));
            }
        }
    }
}

TEST_CASE("woven kernels pass their proof for every kind of rule and vector unit", "[woven]") {
    const VectorUnit fewRegisters{4, 4, life::simd::GateSet::TwoInputs, false};
    const VectorUnit fewWideRegisters{8, 4, life::simd::GateSet::ThreeInputs, false};
    std::vector<Backend> backends{interpreterFor(fewRegisters), interpreterFor(fewWideRegisters),
                                  interpreterFor(life::simd::kAvx512Vbmi2)};
    if (const auto native = life::simd::nativeBackend()) backends.push_back(*native);
    Random random{2};
    std::vector<Rule> rules{Rule{},
                            rule("B/S"),
                            rule("B/S012345678"),
                            rule("B2/S/C3"),
                            rule("B2/S34/C256"),
                            rule("B3/S23/C129"),
                            rule("B0/S8"),
                            rule("B12345678/S012345678")};
    for (const RuleKind kind : kRuleKinds)
        if (Rule each = randomRule(kind, random);
            std::holds_alternative<life::BlockTable>(each.transition()))
            rules.push_back(std::move(each));
    for (const Rule& each : rules) {
        for (const Backend& backend : backends) {
            CAPTURE(toString(each), backend.unit.words, backend.unit.registers);
            CHECK(generates(each, backend, random.chance(0.5)));
        }
    }
}

TEST_CASE("woven kernels of the hardest B/S rules have few more gates than Life's", "[woven]") {
    for (const char* text : {"B3458/S0678", "B124568/S025"}) {
        CAPTURE(text);
        const auto table = std::get<life::BlockTable>(rule(text).transition());
        CHECK(cellLogicFor(table, life::simd::GateSet::TwoInputs).lives.gates.size() <= 20);
    }
}

TEST_CASE("woven rows leave out a gate whose only reader ignores it", "[woven]") {
    using life::Circuit;
    const auto programWith = [](bool idleGate) {
        life::simd::CellLogic logic{{Circuit::InputCount}};
        life::simd::GateNetwork& lives = logic.lives;
        const life::simd::Signal third =
            idleGate ? lives.add(life::simd::kParity, Circuit::North, Circuit::South, Circuit::East)
                     : life::simd::Signal{Circuit::West};
        lives.outputs = {lives.add(life::simd::kAnd, Circuit::Centre, Circuit::West, third)};
        return life::simd::rowProgramFor(logic, {{8, 8}, 1, false}, life::simd::kAvx512);
    };
    CHECK(programWith(true).instructions.size() == programWith(false).instructions.size());
}

TEST_CASE("woven kernels can be encoded for every x86 vector unit", "[woven]") {
    if (!life::simd::nativeBackend()) SKIP(kNoBackend);
    for (const VectorUnit& unit :
         {life::simd::kAvx2, life::simd::kAvx512, life::simd::kAvx512Vbmi2}) {
        const auto encodeThenInterpret = [&unit](const RowProgram& program) {
            CHECK(life::simd::x86Backend(unit).assemble(program));
            return interpreterFor(unit).assemble(program);
        };
        for (const char* text : {"B3/S23", "B/S", "B3/S2-i34q/C5"})
            CHECK(generates(rule(text), {unit, encodeThenInterpret}));
    }
}

TEST_CASE("woven kernels that are wrong or cannot be made are never used", "[woven]") {
    const Backend right = interpreterFor(life::simd::kAvx512Vbmi2);
    const auto wrongAtTheEnds = [&right](RowProgram program) {
        using Op = life::simd::Instruction::Op;
        for (auto& instruction : program.instructions)
            if (instruction.op == Op::RotateUp) instruction.op = Op::RotateDown;
        return right.assemble(program);
    };
    CHECK_FALSE(generates(Rule{}, {right.unit, [](const RowProgram&) { return RowKernel{}; }}));
    CHECK_FALSE(generates(Rule{}, {right.unit, wrongAtTheEnds}));

    Random random{3};
    Compared worlds{{right.unit, wrongAtTheEnds}, referenceOn(grid("T1024,100"), Rule{})};
    worlds.scatter(worlds.area(), random);
    CHECK(worlds.advance(20) == 0);
}

TEST_CASE("woven strips for AVX-512 match the reference, through the interpreter", "[woven]") {
    Random random{4};
    for (const auto& [suffix, text] : {std::pair{"T1024,100", "B3/S23"},
                                       {"T512,100", "B2/S345/C4"},
                                       {"P890,100", "B3/S2-i34q"}}) {
        CAPTURE(suffix);
        Compared worlds{interpreterFor(life::simd::kAvx512Vbmi2),
                        referenceOn(grid(suffix), rule(text))};
        worlds.scatter(worlds.area(), random);
        CHECK(worlds.advance(17) > 0);
    }
}

TEST_CASE("woven strips match the reference at every kind of edge", "[woven]") {
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    Random random{5};
    const std::array texts{"B36/S23", "B2/S345/C4", "B013/S1256", "B3/S2-i34q", "B34/S34/C3"};
    std::size_t turn = 0;
    for (const Edges edges : {Edges::Wrap, Edges::Wall, Edges::Klein, Edges::Cross}) {
        for (const Size size : {Size{889, 201}, Size{1024, 101}}) {
            const Topology topology = randomTopology(edges, size, random);
            const char* text = texts[turn++ % texts.size()];
            CAPTURE(topology.suffix(), text);
            Compared worlds{*native, referenceOn(topology, rule(text)), 2};
            worlds.scatter(worlds.area(), random);
            for (const int generations : {17, 33}) CHECK(worlds.advance(generations) > 0);
        }
    }
}

TEST_CASE("woven strips of every width match windows, however they are cut", "[woven][threads]") {
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    Random random{6};
    for (const char* suffix : {"T512,900", "T2048+5,1700", "T4096,3100", "T2048,600+3", "T4500,401",
                               "P4033,385", "S900", "T1024,0", "P0,500", "T0,0"}) {
        for (const char* text : {"B3/S23", "B24/S35H", "B2/S345/C7"}) {
            CAPTURE(suffix, text);
            const Topology topology = grid(suffix);
            if (topology.twisted() && !rule(text).isotropic()) continue;
            if (topology.size.height > 3000 && rule(text) != Rule{}) continue;
            Compared worlds{*native, windowsOn(topology, rule(text)),
                            topology.size.height > 1000 ? 1 : 1 + random.below(3)};
            const Rect start = Rect::centred({1900, 700}).intersection(worlds.area());
            worlds.scatter(topology.bounded() ? worlds.area() : start, random);
            CHECK(worlds.advance(151) + worlds.advance(62) > 0);
        }
    }
}

TEST_CASE("woven strips take many states through long passes", "[woven]") {
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    Compared worlds{*native, windowsOn(grid("T1024,1100"), rule("345/2/200"))};
    worlds.each([&](Engine& engine) { return engine.fill({}, worlds.area()); });
    must(worlds.fast().prepare());
    CHECK(worlds.advance(301) > 0);
}

TEST_CASE("woven strips give way to windows as a soup settles, and skip as they do", "[woven]") {
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    Random random{7};
    for (const char* text : {"B36/S23", "B3/S23/C3", "B0123478/S1234"}) {
        CAPTURE(text);
        Compared worlds{*native, windowsOn(grid("T1024,800"), rule(text))};
        const Rect area = worlds.area();
        worlds.scatter(area, random);
        CHECK(worlds.advance(100) > 0);
        for (const int generations : {1, 700, 1, 2, 3000, 1, 1, 33}) worlds.advance(generations);
        // Life at one end of a row is seen from the other.
        for (const Coord x : {area.x, area.right() - 900}) {
            worlds.scatter({x, -100, 900, 300}, random);
            for (const int generations : {2, 48, 1, 1, 1500}) worlds.advance(generations);
        }
    }
    Compared worlds{*native, windowsOn(grid("T1024,800"), rule("B3/S012345678"))};
    worlds.scatter(worlds.area(), random);
    CHECK(worlds.advance(500) > 0);
    CHECK(worlds.advance(500) == 0);
}

TEST_CASE("woven rows that go round the world see its far end when work is at one", "[woven]") {
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    Random random{8};
    Compared worlds{*native, windowsOn(grid("T1024,300"), rule("B3/S2-i34q"))};
    const Rect area = worlds.area();
    for (const Coord x : {area.x, area.right() - 1})
        worlds.each([&](Engine& engine) { return engine.write(picture("o/o"), {x, 0}); });
    worlds.advance(2);  // The block that lies across the seam falls asleep.
    worlds.scatter({area.x + 20, area.y, 860, area.height}, random);
    CHECK(worlds.advance(16) > 0);
}

TEST_CASE("woven strips follow a change of rule", "[woven]") {
    Random random{9};
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    Compared worlds{*native, windowsOn(grid("T2048,400"), Rule{})};
    for (const char* text : {"B34/S34", "B2/S/C5", "R2,C0,M1,S5..9,B6..8,NM", "B3/S23"}) {
        CAPTURE(text);
        worlds.each([&](Engine& engine) { return engine.setRule(rule(text)); });
        CHECK(worlds.advance(4) == 0);  // The table-driven kernels act at once.
        worlds.scatter(worlds.area(), random);
        const bool near = rule(text).range() == 1;
        CHECK((worlds.advance(near ? 50 : 2) > 0) == near);
    }
}

TEST_CASE("woven kernels are made unasked once a field has been busy for a while", "[woven]") {
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    Compared worlds{*native, windowsOn(grid("T2048,1024"), rule("B34/S34"))};
    worlds.each([&](Engine& engine) { return engine.fill({}, worlds.area()); });
    CHECK(worlds.advance(16) == 0);
    CHECK(worlds.advance(500) > 0);
}

TEST_CASE("woven strips leave the same history as windows", "[woven]") {
    const auto native = life::simd::nativeBackend();
    if (!native) SKIP(kNoBackend);
    const auto kind = GENERATE(life::HistoryKind::Age, life::HistoryKind::Trails);
    const std::string text = GENERATE("B36/S23", "B2/S345/C4");
    const Size kept = GENERATE(Size{1790, 400}, Size{300, 100});
    CAPTURE(static_cast<int>(kind), text, kept.width);
    Random random{10};
    Compared worlds{*native, windowsOn(grid("P1790,400"), rule(text)), 2};
    const life::Viewport region{worlds.area().corner(), kept, 0};
    worlds.scatter({region.corner.x, region.corner.y + 30, 1500, 370}, random);
    worlds.each([&](Engine& engine) { return engine.keepHistory({kind, region}); });
    Coord skimmed = 0;
    for (const int generations : {101, 5, 300, 1, 700}) {
        worlds.advance(generations);
        skimmed += worlds.skimmed();
        std::vector<std::uint32_t> blocks(kept.width * kept.height);
        std::vector<std::uint32_t> expected = blocks;
        must(worlds.fast().history())->describe(region, blocks);
        must(worlds.trusted().history())->describe(region, expected);
        REQUIRE((blocks == expected));
    }
    CHECK((skimmed > 0) == (kind == life::HistoryKind::Age && kept.width > 300));
}

}  // namespace
}  // namespace vida::test::woven
