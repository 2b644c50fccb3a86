#include "life/engines/simd/state_program.hpp"

#include <algorithm>

namespace vida::life::simd {
namespace {

using StateOp = StateCircuit::Op;

bool movesVertically(const StateCircuit::Gate& gate) {
    return gate.op == StateOp::North || gate.op == StateOp::South;
}

struct SignalUse {
    /// The signal whose memory this one shares: its own number, unless it is a North or a South.
    std::size_t owner = 0;
    std::size_t lastReader = 0;
    bool tall = false;
};

std::vector<SignalUse> usesOfSignals(const StateCircuit& circuit) {
    std::vector<SignalUse> uses(StateCircuit::InputCount + circuit.gates.size());
    for (std::size_t signal = 0; signal < uses.size(); ++signal) {
        uses[signal].owner = signal;
        if (signal < StateCircuit::InputCount) continue;
        const StateCircuit::Gate& gate = circuit.gates[signal - StateCircuit::InputCount];
        if (movesVertically(gate)) uses[signal].owner = gate.a;
        for (const std::size_t input : {gate.a, gate.b, gate.c})
            uses[uses[input].owner].lastReader = signal;
    }
    for (const std::size_t output : circuit.outputs)
        uses[uses[output].owner].lastReader = uses.size();
    for (std::size_t signal = uses.size(); signal-- > StateCircuit::InputCount;) {
        const StateCircuit::Gate& gate = circuit.gates[signal - StateCircuit::InputCount];
        if (movesVertically(gate) || uses[signal].tall)
            uses[gate.a].tall = uses[gate.b].tall = uses[gate.c].tall = true;
    }
    return uses;
}

std::variant<GateProgram, StateLookup> methodFor(const StateTree& tree) {
    // About where the two take equally long on a busy field.
    constexpr std::size_t kMostGates = 400;
    if (const auto circuit = circuitOf(tree, kMostGates)) return GateProgram{*circuit};
    return StateLookup{tree};
}

}  // namespace

GateProgram::GateProgram(const StateCircuit& circuit) {
    const std::vector<SignalUse> uses = usesOfSignals(circuit);
    std::vector<Operand> homes(uses.size());
    for (int plane = 0; plane < kMaxPlanes; ++plane) homes[plane] = {Area::From, plane};
    homes[StateCircuit::Lives] = {Area::Lives};
    homes[StateCircuit::Zero] = {Area::Slots, kZeroSlot};
    homes[StateCircuit::One] = {Area::Slots, kOneSlot};

    std::vector<int> freeSlots;
    for (std::size_t signal = StateCircuit::InputCount; signal < uses.size(); ++signal) {
        const StateCircuit::Gate& gate = circuit.gates[signal - StateCircuit::InputCount];
        Operand& home = homes[signal];
        if (movesVertically(gate)) {
            home = homes[gate.a];
            home.rowsDown = gate.op == StateOp::North ? -1 : 1;
            continue;
        }
        const auto plane = std::ranges::find(circuit.outputs, signal) - circuit.outputs.begin();
        if (plane < std::ssize(circuit.outputs) && !uses[signal].tall) {
            home = {Area::To, static_cast<int>(plane)};
        } else if (freeSlots.empty()) {
            home = {Area::Slots, slots++};
        } else {
            home = {Area::Slots, freeSlots.back()};
            freeSlots.pop_back();
        }
        steps.push_back(
            {gate.op, home, {homes[gate.a], homes[gate.b], homes[gate.c]}, uses[signal].tall});
        for (const std::size_t input : {gate.a, gate.b, gate.c}) {
            const Operand& spent = homes[input];
            if (uses[uses[input].owner].lastReader == signal && spent.area == Area::Slots &&
                spent.index > kOneSlot && std::ranges::count(freeSlots, spent.index) == 0)
                freeSlots.push_back(spent.index);
        }
    }
    // An output that no gate wrote in its place is copied there.
    for (int plane = 0; plane < std::ssize(circuit.outputs); ++plane)
        if (const Operand& home = homes[circuit.outputs[plane]];
            home.area != Area::To || home.index != plane)
            steps.push_back({StateOp::Or, {Area::To, plane}, {home, home, home}});
}

StateProgram::StateProgram(const MarkedTable& table)
    : method{GateProgram{circuitOf(table)}}, marked{true} {}

StateProgram::StateProgram(const StateTree& tree)
    : method{methodFor(tree)}, fillsEmptySpace{tree.next({}) != 0} {}

}  // namespace vida::life::simd
