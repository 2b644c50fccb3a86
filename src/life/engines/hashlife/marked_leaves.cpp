#include "life/engines/hashlife/marked_leaves.hpp"

#include <algorithm>

namespace vida::life::hashlife {
namespace {

bool hasStateOfSuper(const RowPlanes& cells) {
    Row found = 0;
    for (int y = 0; y < kRows; ++y)
        found |= (cells[0][y] & cells[1][y] & cells[2][y]) | cells[3][y] | cells[4][y];
    return found != 0;
}

}  // namespace

MarkedLeaves::MarkedLeaves(const MarkedTable& table)
    : circuit_{circuitOf(table)},
      history_{circuitOf({table.base, Marks::History})},
      signals_(StateCircuit::InputCount + circuit_.gates.size()) {
    signals_[StateCircuit::One].fill(~Row{0});
}

void MarkedLeaves::step(RowPlanes& cells, const Rows& lives) {
    using Op = StateCircuit::Op;
    const bool super = circuit_.outputs.size() > history_.outputs.size();
    const StateCircuit& circuit = super && hasStateOfSuper(cells) ? circuit_ : history_;
    Rows* const signals = signals_.data();
    std::copy_n(cells.begin(), circuit.outputs.size(), signals);
    signals[StateCircuit::Lives] = lives;
    Rows* out = signals + StateCircuit::InputCount;
    for (const StateCircuit::Gate& gate : circuit.gates) {
        const Rows& a = signals[gate.a];
        const Rows& b = signals[gate.b];
        const Rows& c = signals[gate.c];
        switch (gate.op) {
            case Op::And: *out = makeRows([&](int y) { return a[y] & b[y]; }); break;
            case Op::Or: *out = makeRows([&](int y) { return a[y] | b[y]; }); break;
            case Op::AndNot: *out = makeRows([&](int y) { return a[y] & ~b[y]; }); break;
            case Op::Select:
                *out = makeRows([&](int y) { return b[y] ^ ((a[y] ^ b[y]) & c[y]); });
                break;
            case Op::West: *out = makeRows([&](int y) { return a[y] << 1; }); break;
            case Op::East: *out = makeRows([&](int y) { return a[y] >> 1; }); break;
            case Op::North:
                (*out)[0] = 0;
                std::copy(a.begin(), a.end() - 1, out->begin() + 1);
                break;
            case Op::South:
                std::copy(a.begin() + 1, a.end(), out->begin());
                out->back() = 0;
                break;
        }
        ++out;
    }
    for (std::size_t plane = 0; plane < circuit.outputs.size(); ++plane)
        cells[plane] = signals[circuit.outputs[plane]];
}

}  // namespace vida::life::hashlife
