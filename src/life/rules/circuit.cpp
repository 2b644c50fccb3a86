#include "life/rules/circuit.hpp"

#include <algorithm>

namespace vida::life {

const std::vector<BlockSet>& inputTables() {
    static const std::vector<BlockSet> kTables = [] {
        std::vector<BlockSet> in(Circuit::InputCount);
        for (Block block = 0; block < kBlockCount; ++block)
            for (unsigned cell = 0; cell < 9; ++cell)
                in[cell][block] = (block >> (8 - cell) & 1) != 0;
        for (std::size_t row = 0; row < 3; ++row) {
            const BlockSet sides = in[3 * row] ^ in[3 * row + 2];
            in[Circuit::TopParity + 2 * row] = sides ^ in[3 * row + 1];
            in[Circuit::TopMajority + 2 * row] =
                (in[3 * row] & in[3 * row + 2]) | (sides & in[3 * row + 1]);
        }
        in[Circuit::SidesParity] = in[Circuit::West] ^ in[Circuit::East];
        in[Circuit::SidesBoth] = in[Circuit::West] & in[Circuit::East];
        in[Circuit::One].set();
        return in;
    }();
    return kTables;
}

bool Circuit::uses(Signal signal) const {
    return output == signal || std::ranges::any_of(gates, [signal](Gate gate) {
               return gate.a == signal || gate.b == signal;
           });
}

BlockSet Circuit::truthTable() const {
    std::vector<BlockSet> signals = inputTables();
    signals.reserve(signals.size() + gates.size());
    for (const Gate gate : gates)
        signals.push_back(applyGate(gate.op, signals[gate.a], signals[gate.b]));
    return signals[output];
}

}  // namespace vida::life
