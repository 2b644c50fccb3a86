#include "life/search/tile_rule.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "life/search/tile_kernels.hpp"

namespace vida::life::search {
namespace {

/// Nothing unless the count of all eight neighbours decides.
std::optional<CountTerms> countTermsOf(const BlockSet& lives) {
    const auto countOf = [](Block block) { return std::popcount(block & ~kCentreBit); };
    const auto bitOf = [](Block block) { return (block & kCentreBit) != 0 ? 2 : 1; };
    CountTerms terms{};
    for (Block block = 0; block < kBlockCount; ++block)
        if (lives[block]) terms[countOf(block)] |= bitOf(block);
    for (Block block = 0; block < kBlockCount; ++block)
        if (lives[block] != ((terms[countOf(block)] & bitOf(block)) != 0)) return std::nullopt;
    // From the value at each count to the coefficients.
    for (unsigned bit = 1; bit <= 8; bit *= 2)
        for (unsigned count = 0; count < terms.size(); ++count)
            if ((count & bit) != 0) terms[count] ^= terms[count ^ bit];
    return terms;
}

TileCircuit placedCircuit(const Circuit& circuit) {
    using Place = TileCircuit::Place;
    // In the order of Circuit::Input. Adding 1 gives the middle row, and 2 the one below.
    constexpr std::uint32_t kInputs[Circuit::InputCount] = {
        Place::West,          Place::Centre,     Place::East,         Place::West + 1,
        Place::Centre + 1,    Place::East + 1,   Place::West + 2,     Place::Centre + 2,
        Place::East + 2,      Place::Parity,     Place::Majority,     Place::Parity + 1,
        Place::Majority + 1,  Place::Parity + 2, Place::Majority + 2, Place::SidesParity + 1,
        Place::SidesBoth + 1, Place::Zero,       Place::One};
    const auto placeOf = [&](std::uint32_t signal) {
        const std::uint32_t inputs = Circuit::InputCount;
        return signal < inputs ? kInputs[signal] : Place::FirstGate + kStrands * (signal - inputs);
    };
    TileCircuit placed{.output = placeOf(circuit.output)};
    for (const Circuit::Gate& gate : circuit.gates)
        placed.gates.push_back({gate.op, placeOf(gate.a), placeOf(gate.b)});
    return placed;
}

}  // namespace

TileRule tileRuleOf(const std::array<BlockTable, 2>& steps) {
    const bool alike = steps[0].lives == steps[1].lives;
    if (alike && steps[0].lives == conwayTable().lives) return {};
    const auto first = countTermsOf(steps[0].lives);
    const auto second = countTermsOf(steps[1].lives);
    if (first && second) return {TileRule::Form::Counts, {*first, *second}};

    TileRule rule{TileRule::Form::Circuit};
    rule.circuits[0] = placedCircuit(compileRule(steps[0].lives));
    rule.circuits[1] = alike ? rule.circuits[0] : placedCircuit(compileRule(steps[1].lives));
    const std::size_t gates =
        std::max(rule.circuits[0].gates.size(), rule.circuits[1].gates.size());
    rule.scratch.resize(TileCircuit::FirstGate + kStrands * gates);
    for (int strand = 0; strand < kStrands; ++strand)
        rule.scratch[TileCircuit::One + strand].words.fill(~0U);
    return rule;
}

}  // namespace vida::life::search
