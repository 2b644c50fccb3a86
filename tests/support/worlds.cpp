#include "support/worlds.hpp"

#include <algorithm>

#include "life/rules/hensel.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/random_tables.hpp"

namespace vida::test {
namespace {

using life::Neighbourhood;
using life::Rule;

life::CountSet randomCounts(int low, int high, Random& random) {
    life::CountSet counts;
    for (int count = low; count <= high; ++count)
        if (random.chance(0.45)) counts.add(count, count);
    return counts;
}

Rule randomTotalistic(Neighbourhood shape, bool bornFromNothing, Random& random) {
    const int most = life::neighbourCount(shape, 1);
    life::CountSet birth = randomCounts(1, most, random);
    if (bornFromNothing) birth.add(0, 0);
    return Rule::totalistic(birth, randomCounts(0, most, random), shape);
}

Rule randomLargerThanLife(Random& random) {
    constexpr std::array kShapes{Neighbourhood::Square, Neighbourhood::Diamond,
                                 Neighbourhood::Disc};
    life::RangeCounts counting{.shape = kShapes[random.below(3)], .range = random.between(2, 9)};
    const int most = life::neighbourCount(counting.shape, counting.range);
    if (random.chance(0.5)) {
        counting.birth = randomCounts(1, most, random);
        counting.survival = randomCounts(0, most, random);
    } else {
        counting.countsCentre = random.chance(0.5);
        counting.birth.add(random.between(1, most / 4), random.between(most / 4, most / 2));
        counting.survival.add(random.between(1, most / 4), random.between(most / 3, most / 2));
    }
    counting.states = random.chance(0.6) ? 2 : random.between(3, 12);
    return Rule::largerThanLife(counting);
}

}  // namespace

Rule rule(std::string_view text) {
    return must(life::parseRule(text));
}

life::Topology grid(std::string_view suffix) {
    return must(life::Topology::parse(suffix));
}

life::Field picture(std::string_view rows) {
    life::Cells cells;
    Point at;
    Coord width = 0;
    for (const char c : rows) {
        if (c == '/') {
            at = {0, at.y + 1};
            continue;
        }
        if (c != '.') cells.set(at, static_cast<life::State>(c == 'o' ? 1 : c - '0'));
        width = std::max(width, ++at.x);
    }
    return cells.read({0, 0, width, at.y + 1});
}

std::vector<RuleKind> everyRuleKind() {
    std::vector<RuleKind> kinds{kRuleKinds.begin(), kRuleKinds.end()};
    kinds.insert(kinds.end(), kManyStateKinds.begin(), kManyStateKinds.end());
    return kinds;
}

Rule randomRule(RuleKind kind, Random& random) {
    life::BlockSet table;
    switch (kind) {
        case RuleKind::LifeLike: return randomTotalistic(Neighbourhood::Square, false, random);
        case RuleKind::BornFromNothing:
            return randomTotalistic(Neighbourhood::Square, true, random);
        case RuleKind::Hexagonal: return randomTotalistic(Neighbourhood::Hexagonal, false, random);
        case RuleKind::VonNeumann: return randomTotalistic(Neighbourhood::Diamond, false, random);
        case RuleKind::Isotropic:
            for (life::Block block = 1; block < life::kBlockCount; ++block)
                life::setClass(table, block, random.chance(0.4));
            return Rule::fromTable(table);
        case RuleKind::Map:
            for (life::Block block = 1; block < life::kBlockCount; ++block)
                table[block] = random.chance(0.4);
            return Rule::map(table, Neighbourhood::Square);
        case RuleKind::Generations: {
            constexpr std::array kBases{RuleKind::LifeLike, RuleKind::LifeLike, RuleKind::Hexagonal,
                                        RuleKind::Isotropic};
            const int states =
                random.chance(0.7) ? random.between(3, 9) : random.between(10, life::kMaxStates);
            return randomRule(kBases[random.below(4)], random).withStates(states);
        }
        case RuleKind::History:
        case RuleKind::Super: {
            constexpr std::array kBases{RuleKind::LifeLike, RuleKind::Hexagonal,
                                        RuleKind::VonNeumann, RuleKind::Isotropic, RuleKind::Map};
            return must(life::withMarks(
                randomRule(kBases[random.below(kBases.size())], random),
                kind == RuleKind::History ? life::Marks::History : life::Marks::Super));
        }
        case RuleKind::Table: {
            const TableKind& form = tableKinds()[random.below(tableKinds().size())];
            const int states = random.between(2, 5);
            return randomTable(form, states, random.between(1, 10), random);
        }
        case RuleKind::Tree: {
            const int states = random.between(2, random.chance(0.7) ? 12 : life::kMaxStates);
            return randomTree(random.chance(0.5) ? 4 : 8, states, 9, false, random);
        }
        case RuleKind::LargerThanLife: break;
    }
    return randomLargerThanLife(random);
}

life::Topology randomTopology(life::Edges edges, Size size, Random& random) {
    if (edges == life::Edges::Sphere) size.height = size.width;
    life::Topology topology = must(life::Topology::make(edges, size));
    const bool across = random.chance(0.5);
    const auto side = static_cast<int>(across ? size.width : size.height);
    Coord& shift = across ? topology.shift.x : topology.shift.y;
    if (edges == life::Edges::Wrap && random.chance(0.4))
        shift = random.between(1 - side, side - 1);
    if (edges == life::Edges::Klein) {
        topology.twistTopBottom = across;
        shift = side % 2 == 0 && random.chance(0.5) ? 1 : 0;
    }
    return topology;
}

life::Field randomCells(Size size, int states, Random& random) {
    life::Field cells = life::Soup{.seed = random.next()}.field(size);
    if (states == 2) return cells;
    for (Coord y = 0; y < size.height; ++y)
        for (Coord x = 0; x < size.width; ++x)
            if (cells.get({x, y}) != 0 && random.chance(0.3))
                cells.set({x, y}, static_cast<life::State>(random.between(2, states - 1)));
    return cells;
}

void requireSameWorld(const life::Engine& engine, const life::Engine& expected) {
    const Rect area = expected.topology().area();
    INFO(engine.name() << " on " << toString(expected.rule()) << expected.topology().suffix()
                       << " at generation " << expected.generation().toString());
    REQUIRE(engine.generation() == expected.generation());
    if (const auto wrong = firstDifference(engine.read(area), expected.read(area)))
        FAIL("the first wrong cell is " << wrong->x << " across and " << wrong->y << " down");
    REQUIRE(engine.population() == expected.population());
    REQUIRE(must(engine.bounds()) == must(expected.bounds()));
}

}  // namespace vida::test
