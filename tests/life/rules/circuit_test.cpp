#include "life/rules/circuit.hpp"

#include <bit>

#include "life/rules/hensel.hpp"
#include "life/rules/letter_circuit.hpp"
#include "life/rules/rule_text.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace vida::life {

TEST_CASE("the circuit of every B/S rule matches its whole truth table") {
    std::array<BlockSet, 18> clauses;  // B0 to B8, then S0 to S8.
    for (Block block = 0; block < kBlockCount; ++block)
        clauses[std::popcount(block & ~kCentreBit) + ((block & kCentreBit) != 0 ? 9 : 0)].set(
            block);

    std::size_t mostGates = 0;
    for (unsigned bits = 0; bits < 1U << 18; ++bits) {
        BlockSet table;
        for (unsigned clause = 0; clause < 18; ++clause)
            if ((bits >> clause & 1) != 0) table |= clauses[clause];
        const Circuit circuit = compileRule(table);
        if (circuit.truthTable() != table) FAIL("wrong for " << toString(Rule::fromTable(table)));
        mostGates = std::max(mostGates, circuit.gates.size());
    }
    CHECK(mostGates <= 32);
}

TEST_CASE("Life takes 14 gates beyond the row sums") {
    CHECK(compileRule(conwayTable().lives).gates.size() == 14);
}

TEST_CASE("circuits match the tables of the other range-1 families") {
    using test::RuleKind;
    Random random{5};
    for (const auto kind :
         {RuleKind::Hexagonal, RuleKind::VonNeumann, RuleKind::Isotropic, RuleKind::Map}) {
        for (int i = 0; i < 20; ++i) {
            const Rule rule = test::randomRule(kind, random);
            CAPTURE(toString(rule));
            const BlockSet& lives = std::get<BlockTable>(rule.transition()).lives;
            REQUIRE(compileRule(lives).truthTable() == lives);
        }
    }
}

TEST_CASE("the letter circuit never gives two letters the same outputs") {
    const LetterCircuit& letters = letterCircuit();
    CHECK(letters.examples.size() == 104);
    for (const Block example : letters.examples) {
        BlockSet alike = inputTables()[Circuit::Centre];
        if (!alike[example]) alike.flip();
        for (const Circuit::Signal output : letters.outputs) {
            const BlockSet& values = letters.values[output];
            alike &= values[example] ? values : ~values;
        }
        BlockSet letter;
        setClass(letter, example, true);
        CAPTURE(example);
        CHECK((alike & ~letter).none());
    }
}

TEST_CASE("an isotropic rule takes under 90 gates, and far fewer if it is nearly Life") {
    Random random{6};
    for (int i = 0; i < 30; ++i) {
        BlockSet table;
        const double share = (i + 1) / 31.0;
        for (Block block = 0; block < kBlockCount; ++block)
            setClass(table, block, random.chance(share));
        const Circuit circuit = compileRule(table);
        REQUIRE(circuit.truthTable() == table);
        CHECK(circuit.gates.size() < 90);
    }
    const Rule nearLife = test::rule("B3/S2-i34q");
    CHECK(compileRule(std::get<BlockTable>(nearLife.transition()).lives).gates.size() < 50);
}

}  // namespace vida::life
