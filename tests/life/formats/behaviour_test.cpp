// Runs each pattern of the library against the "Behaviour:" line of its file.
#include "golly.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/formats/library.hpp"

namespace vida::test {
namespace {

/// A pattern on the infinite plane.
class Plane {
public:
    explicit Plane(const life::Pattern& pattern) : rule_{*pattern.rule}, cells_{cellsOf(pattern)} {}

    [[nodiscard]] const life::Cells& cells() const { return cells_; }
    [[nodiscard]] Coord population() const { return static_cast<Coord>(cells_.population()); }

    void advance(Coord generations) {
        // The reference engine would need minutes for a methuselah and its far-flung gliders.
        constexpr Coord kLongRun = 500;
        if (generations > kLongRun) return leap(generations);
        for (; generations > 0 && !cells_.empty(); --generations) step();
    }

private:
    void step() {
        const Rect box = cells_.bounds().grown(rule_.range());
        const life::Topology field = must(life::Topology::make(life::Edges::Wall, box.size()));
        const auto engine = must(life::reference::makeReferenceEngine(field, rule_));
        must(engine->write(cells_.read(box), field.area().corner()));
        must(engine->advance(1));
        cells_ = {engine->read(field.area()), box.corner()};
    }

    /// Loses the position, which no claim about a long run depends on.
    void leap(Coord generations) {
        const ScratchFolder folder;
        must(life::savePattern({cells_, rule_}, folder.file("start.rle")));
        cells_ = cellsOf(runInGolly(folder.file("start.rle"), "QuickLife", generations));
    }

    life::Rule rule_;
    life::Cells cells_;
};

/// The numbers of `text`, if it reads like `form` with a number for each '#'.
std::optional<std::vector<Coord>> numbersIn(std::string_view text, std::string_view form) {
    std::vector<Coord> numbers;
    for (const char c : form) {
        const std::size_t length =
            c == '#' ? std::min(text.find_first_not_of("-0123456789"), text.size()) : 1;
        if (length == 0 || (c != '#' && !text.starts_with(c))) return std::nullopt;
        if (c == '#') numbers.push_back(std::stoll(std::string{text.substr(0, length)}));
        text.remove_prefix(length);
    }
    return text.empty() ? std::optional{numbers} : std::nullopt;
}

void checkRepeats(Plane plane, Coord period, Point shift) {
    const life::Cells start = plane.cells();
    for (Coord generation = 1; generation < period; ++generation) {
        plane.advance(1);
        REQUIRE_FALSE(atOrigin(plane.cells()) == start);
    }
    plane.advance(1);
    CHECK(plane.cells() == start.moved(shift));
}

void checkGains(Plane plane, Coord gain, Coord period, Coord from) {
    plane.advance(from);
    for (int round = 0; round < 3; ++round) {
        const Coord before = plane.population();
        plane.advance(period);
        CHECK(plane.population() == before + gain);
    }
}

void checkSettles(Plane plane, Coord generation, Coord population) {
    constexpr Coord kAshPeriods = 600;  // A multiple of the period of everything in common ash.
    plane.advance(generation - 1);
    Plane later = plane;
    later.advance(kAshPeriods);
    CHECK(later.population() != plane.population());
    plane.advance(1);
    CHECK(plane.population() == population);
    plane.advance(kAshPeriods);
    CHECK(plane.population() == population);
}

void checkDoubles(Plane plane, Coord generations) {
    const life::Cells start = plane.cells();
    plane.advance(generations);
    const Rect box = plane.cells().bounds();
    const Size size = start.bounds().size();
    life::Cells twins = start.moved(box.corner());
    start.moved({box.right() - size.width, box.bottom() - size.height})
        .forEach([&](Point cell, life::State state) { twins.set(cell, state); });
    CHECK(plane.cells() == twins);
    CHECK(twins.population() == 2 * start.population());
}

}  // namespace

TEST_CASE("every built-in pattern does what its file says", "[library]") {
    for (const life::LibraryEntry& entry : life::builtInLibrary()) {
        CAPTURE(entry.name, entry.behaviour);
        Plane plane{must(entry.load())};
        std::vector<Coord> n;
        const auto says = [&](std::string_view form) {
            const auto numbers = numbersIn(entry.behaviour, form);
            n = numbers.value_or(n);
            return numbers.has_value();
        };
        if (says("still")) {
            checkRepeats(plane, 1, {});
        } else if (says("period #")) {
            checkRepeats(plane, n[0], {});
        } else if (says("moves (#, #) in # generations") || says("moves (#, #) in # generation")) {
            checkRepeats(plane, n[2], {n[0], n[1]});
        } else if (says("gains # cells every # generations")) {
            checkGains(plane, n[0], n[1], 0);
        } else if (says("gains # cells every # generations from generation #")) {
            checkGains(plane, n[0], n[1], n[2]);
        } else if (says("settles at generation # with # cells")) {
            checkSettles(plane, n[0], n[1]);
        } else if (says("doubles in # generations")) {
            checkDoubles(plane, n[0]);
        } else if (says("has # cells at generation #")) {
            plane.advance(n[1]);
            CHECK(plane.population() == n[0]);
        } else if (says("dies at generation #")) {
            plane.advance(n[0] - 1);
            CHECK(plane.population() > 0);
            plane.advance(1);
            CHECK(plane.population() == 0);
        } else {
            FAIL("the behaviour is in no form that can be checked");
        }
    }
}

}  // namespace vida::test
