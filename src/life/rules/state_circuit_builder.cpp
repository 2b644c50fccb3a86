#include "life/rules/state_circuit_builder.hpp"

#include <algorithm>

namespace vida::life {

auto StateCircuitBuilder::add(StateCircuit::Gate gate) -> Signal {
    const auto [found, isNew] =
        known_.try_emplace(gate, static_cast<Signal>(StateCircuit::InputCount + gates_.size()));
    if (isNew) gates_.push_back(gate);
    return found->second;
}

auto StateCircuitBuilder::select(Signal condition, Signal yes, Signal no) -> Signal {
    using GateOp = StateCircuit::Op;
    constexpr Signal kZero = StateCircuit::Zero;
    constexpr Signal kOne = StateCircuit::One;
    if (condition == kOne || yes == no) return yes;
    if (condition == kZero) return no;
    if (yes == condition) yes = kOne;
    if (no == condition) no = kZero;
    if (yes == no) return yes;
    if (yes == kOne && no == kZero) return condition;
    if (no == kZero) return add({GateOp::And, std::min(condition, yes), std::max(condition, yes)});
    if (yes == kOne) return add({GateOp::Or, std::min(condition, no), std::max(condition, no)});
    if (yes == kZero) return add({GateOp::AndNot, no, condition});
    return add({GateOp::Select, yes, no, condition});
}

auto StateCircuitBuilder::select(Signal condition, const Planes& yes, const Planes& no) -> Planes {
    Planes chosen{};
    for (int plane = 0; plane < kMaxPlanes; ++plane)
        chosen[plane] = select(condition, yes[plane], no[plane]);
    return chosen;
}

auto StateCircuitBuilder::isIn(const StateSet& set, int first, int bits) -> Signal {
    if (bits == 0) return set[first] ? StateCircuit::One : StateCircuit::Zero;
    const int half = 1 << (bits - 1);
    const Signal lower = isIn(set, first, bits - 1);
    // No cell is in a state that the rule lacks, so the answer for those may be anything.
    for (int state = first + half; state < std::min(first + 2 * half, states_); ++state)
        if (set[state] != set[state - half])
            return select(static_cast<Signal>(bits - 1), isIn(set, first + half, bits - 1), lower);
    return lower;
}

// Across comes first, so that three places share each of those moves, which cost a CPU the most.
auto StateCircuitBuilder::at(int place, Signal signal) -> Signal {
    using GateOp = StateCircuit::Op;
    if (signal == StateCircuit::Zero || signal == StateCircuit::One) return signal;
    if (place % 3 != 1) signal = add({place % 3 == 0 ? GateOp::West : GateOp::East, signal});
    if (place / 3 != 1) signal = add({place / 3 == 0 ? GateOp::North : GateOp::South, signal});
    return signal;
}

auto StateCircuitBuilder::nearby(Neighbourhood shape, Signal signal) -> Signal {
    const Signal upper = either(at(place::kNorth, signal), signal);
    const Signal south = at(place::kSouth, signal);
    const Signal column = either(upper, south);
    // The cells that count in the columns to each side.
    Signal west = column;
    Signal east = column;
    if (shape == Neighbourhood::Diamond) {
        west = east = signal;
    } else if (shape == Neighbourhood::Hexagonal) {
        west = upper;
        east = either(signal, south);
    }
    const Signal left = either(at(place::kWest, west), column);
    return either(left, at(place::kEast, east));
}

auto StateCircuitBuilder::constant(int state) -> Planes {
    Planes bits{};
    for (int plane = 0; plane < kMaxPlanes; ++plane)
        bits[plane] = (state >> plane & 1) != 0 ? StateCircuit::One : StateCircuit::Zero;
    return bits;
}

StateCircuit StateCircuitBuilder::finish(const Planes& outputs) const {
    StateCircuit circuit{.outputs = {outputs.begin(), outputs.begin() + planesFor(states_)}};
    std::vector<bool> needed(StateCircuit::InputCount + gates_.size());
    for (const Signal output : circuit.outputs) needed[output] = true;
    for (std::size_t signal = needed.size(); signal-- > StateCircuit::InputCount;) {
        const StateCircuit::Gate& gate = gates_[signal - StateCircuit::InputCount];
        if (needed[signal]) needed[gate.a] = needed[gate.b] = needed[gate.c] = true;
    }
    std::vector<Signal> renamed(needed.size());
    for (std::size_t signal = 0; signal < needed.size(); ++signal) {
        if (signal < StateCircuit::InputCount) {
            renamed[signal] = static_cast<Signal>(signal);
        } else if (needed[signal]) {
            const StateCircuit::Gate& gate = gates_[signal - StateCircuit::InputCount];
            renamed[signal] = static_cast<Signal>(StateCircuit::InputCount + circuit.gates.size());
            circuit.gates.push_back({gate.op, renamed[gate.a], renamed[gate.b], renamed[gate.c]});
        }
    }
    for (Signal& output : circuit.outputs) output = renamed[output];
    return circuit;
}

}  // namespace vida::life
