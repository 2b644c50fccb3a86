#include "life/engines/simd/woven/cell_logic.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "life/cells/field.hpp"
#include "life/rules/circuit.hpp"
#include "life/rules/hensel.hpp"

namespace vida::life::simd {
namespace {

GateNetwork networkOf(const Circuit& circuit, GateSet gateSet) {
    GateNetwork network{Circuit::InputCount};
    std::vector<Signal> renamed(Circuit::InputCount);
    std::iota(renamed.begin(), renamed.end(), Signal{0});
    if (gateSet == GateSet::ThreeInputs) {  // Then these are no steps towards a column's sum.
        renamed[Circuit::SidesParity] = network.add(kXor, Circuit::West, Circuit::East);
        renamed[Circuit::SidesBoth] = network.add(kAnd, Circuit::West, Circuit::East);
    }
    for (const Circuit::Gate gate : circuit.gates)
        renamed.push_back(
            network.add(applyGate(gate.op, kInputA, kInputB), renamed[gate.a], renamed[gate.b]));
    network.outputs = {renamed[circuit.output]};
    return network;
}

/// From binary-banter's fast-game-of-life. With a column's sum it makes eight gates.
GateNetwork lifeInThreeInputs() {
    GateNetwork life{Circuit::InputCount};
    const Signal sum = life.add(kParity, Circuit::TopParity, Circuit::West, Circuit::East);
    const Signal carry = life.add(kMajority, Circuit::TopParity, Circuit::West, Circuit::East);
    const Signal p = life.add(0x3e, Circuit::BottomParity, sum, Circuit::Centre);
    const Signal q = life.add(0x5b, p, Circuit::Centre, carry);
    const Signal r = life.add(0x91, q, Circuit::TopMajority, Circuit::BottomMajority);
    life.outputs = {life.add(0x58, r, p, q)};
    return life;
}

/// Four gates add up the whole block, and seven look the rule up by that sum and the centre.
GateNetwork countingInThreeInputs(const RangeCounts& counts) {
    GateNetwork network{Circuit::InputCount};
    const auto add = [&](GateTable table, Signal first) {
        return network.add(table, first, first + Circuit::MiddleParity - Circuit::TopParity,
                           first + Circuit::BottomParity - Circuit::TopParity);
    };
    const Signal ones = add(kParity, Circuit::TopParity);
    const Signal twos = add(kMajority, Circuit::TopParity);
    const Signal moreTwos = add(kParity, Circuit::TopMajority);
    const Signal fours = add(kMajority, Circuit::TopMajority);
    const auto lookUp = [&](int alive, int odd) {
        unsigned table = 0;
        for (int row = 0; row < 8; ++row) {
            const int neighbours = (row & 4) + (row & 2) + 2 * (row & 1) + odd - alive;
            table |= (neighbours >= 0 && counts.nextAlive(alive != 0, neighbours) ? 1U : 0U) << row;
        }
        return network.add(static_cast<GateTable>(table), fours, twos, moreTwos);
    };
    const auto byOnes = [&](int alive) {
        const Signal even = lookUp(alive, 0);
        return network.add(kChoose, ones, lookUp(alive, 1), even);
    };
    const Signal birth = byOnes(0);
    network.outputs = {network.add(kChoose, Circuit::Centre, byOnes(1), birth)};
    return network;
}

GateNetwork livesNetwork(const BlockTable& table, GateSet gateSet) {
    constexpr int kMoves = 5000;
    const bool threeInputs = gateSet == GateSet::ThreeInputs;
    if (table.lives == conwayTable().lives)
        return threeInputs ? lifeInThreeInputs() : networkOf(compileRule(table.lives), gateSet);

    const auto counts = countsInAnyShape(table);
    const bool square = counts && counts->shape == Neighbourhood::Square;
    const GateNetwork first = square && threeInputs
                                  ? countingInThreeInputs(*counts)
                                  : networkOf(compileRule(transposed(table.lives)), gateSet);
    // Each further input from a side column costs shifts at the ends of a row, and registers.
    std::vector<Signal> usable{Circuit::West, Circuit::Centre, Circuit::East};
    if (!threeInputs) usable.insert(usable.end(), {Circuit::SidesParity, Circuit::SidesBoth});
    if (square || !counts)
        for (Signal sum = Circuit::TopParity; sum <= Circuit::BottomMajority; ++sum)
            usable.push_back(sum);
    for (const GateNetwork::Gate& gate : first.gates)
        for (const Signal in : gate.in)
            if (in < Circuit::Zero && std::ranges::find(usable, in) == usable.end())
                usable.push_back(in);
    GateNetwork network = shrunk(first, inputTables(), usable, gateSet, kMoves);
    // About one B/S rule in ten is left with more gates than this, and repays a longer search.
    constexpr std::size_t kUsualGates = 20;
    if (counts && network.gates.size() > kUsualGates)
        network = shrunk(network, inputTables(), usable, gateSet, 8 * kMoves);
    return network;
}

/// A cell that does not live counts up unless it is dead, and wraps to 0 after the last state.
GateNetwork decayNetwork(int states, GateSet gateSet) {
    constexpr int kMovesForPlane = 100;
    const auto planes = static_cast<Signal>(planesFor(states));
    const Signal mark = planes;
    const auto wouldLive = static_cast<Signal>(planes + 1);
    GateNetwork network{static_cast<Signal>(planes + 2)};
    Signal dying = 1;
    for (Signal plane = 2; plane < planes; ++plane) dying = network.add(kOr, dying, plane);
    // No state is above the last, so one that has all of its bits is the last.
    auto last = static_cast<Signal>(planes - 1);
    for (Signal plane = 0; plane + 1 < planes; ++plane)
        if (((states - 1) >> plane & 1) != 0) last = network.add(kAnd, last, plane);
    const Signal lives = network.add(kAndNot, wouldLive, dying);
    network.outputs = {
        network.add(kOr, lives, network.add(kAndNot, dying, network.add(kOr, 0, last)))};
    Signal carry = network.add(kAndNot, 0, lives);
    for (Signal plane = 1; plane < planes; ++plane) {
        network.outputs.push_back(network.add(kAndNot, network.add(kXor, plane, carry), last));
        carry = network.add(kAnd, carry, plane);
    }
    network.outputs.push_back(lives);

    std::vector<BlockSet> cases(network.inputs);
    for (Block each = 0; each < kBlockCount; ++each) {
        const Block state = each / 2 % static_cast<Block>(states);
        for (Signal plane = 0; plane < planes; ++plane)
            cases[plane][each] = (state >> plane & 1) != 0;
        cases[mark][each] = state == 1;
        cases[wouldLive][each] = each % 2 == 1;
    }
    std::vector<Signal> usable(network.inputs);
    std::iota(usable.begin(), usable.end(), Signal{0});
    return shrunk(network, cases, usable, gateSet, kMovesForPlane * planes);
}

}  // namespace

CellLogic cellLogicFor(const BlockTable& table, GateSet gateSet) {
    return {livesNetwork(table, gateSet),
            table.states > 2 ? decayNetwork(table.states, gateSet) : GateNetwork{}};
}

}  // namespace vida::life::simd
