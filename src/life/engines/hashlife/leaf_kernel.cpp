#include "life/engines/hashlife/leaf_kernel.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "life/rules/background.hpp"

// Every loop over rows has a fixed length and writes to a local, so that compilers vectorise it.
// Cells at the rim see dead neighbours, and the error spreads inwards a cell a generation.

namespace vida::life::hashlife {
namespace {

Rows gatherRows(const NodeStore& store, const Quad& leaves, int plane) {
    Rows rows;
    for (int half = 0; half < 2; ++half) {
        const Plane west = store.plane(leaves[2 * half], plane);
        const Plane east = store.plane(leaves[2 * half + 1], plane);
        for (int y = 0; y < kLeafSide; ++y)
            rows[half * kLeafSide + y] = west[y] | Row{east[y]} << kLeafSide;
    }
    return rows;
}

Plane middlePlane(const Rows& rows) {
    constexpr int kRim = kLeafSide / 2;
    Plane plane;
    for (int y = 0; y < kLeafSide; ++y)
        plane[y] = static_cast<std::uint16_t>(rows[kRim + y] >> kRim);
    return plane;
}

/// The circuit that compileRule gives for Life, written out so that it stays in registers.
void stepLifeRows(Rows& rows, int generations) {
    Rows cells = rows;
    std::array<Row, kRows + 2> parity{};
    std::array<Row, kRows + 2> majority{};
    for (int generation = 0; generation < generations; ++generation) {
        for (int y = 0; y < kRows; ++y) {
            const Row west = cells[y] << 1;
            const Row east = cells[y] >> 1;
            parity[y + 1] = west ^ east ^ cells[y];
            majority[y + 1] = (west & east) | ((west ^ east) & cells[y]);
        }
        for (int y = 0; y < kRows; ++y) {
            const Row sidesOdd = parity[y + 1] ^ cells[y];
            const Row sidesBoth = majority[y + 1] & ~sidesOdd;
            const Row outerOdd = parity[y] ^ parity[y + 2];
            const Row carry = (parity[y] & parity[y + 2]) | (outerOdd & sidesOdd);
            const Row oneTwo = (majority[y] ^ majority[y + 2] ^ sidesBoth ^ carry) &
                               ((majority[y] | majority[y + 2]) ^ (sidesBoth | carry));
            cells[y] = oneTwo & ((outerOdd ^ sidesOdd) | cells[y]);
        }
    }
    rows = cells;
}

template <Circuit::Op Op>
Rows gateRows(const Rows& a, const Rows& b) {
    return makeRows([&](int y) { return applyGate(Op, a[y], b[y]); });
}

}  // namespace

Id middleLeaf(NodeStore& store, const Quad& leaves) {
    if (isEmpty(leaves)) return 0;
    Leaf leaf;
    for (int plane = 0; plane < store.planes(); ++plane)
        leaf[plane] = middlePlane(gatherRows(store, leaves, plane));
    return store.leaf(leaf);
}

LeafKernel::LeafKernel(const BlockTable& table) : states_{table.states} {
    const auto [even, odd] = storedSteps(table);
    alternates_ = even != odd;
    life_ = states_ == 2 && !alternates_ && even.lives == conwayTable().lives;
    circuits_[0] = compileRule(even.lives);
    circuits_[1] = alternates_ ? compileRule(odd.lives) : circuits_[0];
    signals_.resize(Circuit::InputCount +
                    std::max(circuits_[0].gates.size(), circuits_[1].gates.size()));
    signals_[Circuit::One].fill(~Row{0});
}

LeafKernel::LeafKernel(const MarkedTable& table) : LeafKernel{table.base} {
    marked_.emplace(table);
}

LeafKernel::LeafKernel(const StateTree& tree, std::size_t memoryBytes)
    : states_{tree.states()}, table_{std::in_place, tree, memoryBytes} {}

Id LeafKernel::advance(NodeStore& store, const Quad& leaves, int generations, bool oddGeneration) {
    if (table_)
        return table_->advance(store, leaves, std::countr_zero(static_cast<unsigned>(generations)));
    const int planes = store.planes();
    RowPlanes cells;
    for (int plane = 0; plane < planes; ++plane) cells[plane] = gatherRows(store, leaves, plane);
    if (marked_) {
        for (int done = 0; done < generations; ++done) stepMarked(cells);
    } else if (life_) {
        stepLifeRows(cells[0], generations);
    } else if (states_ == 2) {
        for (int done = 0; done < generations; ++done)
            cells[0] = nextAlive(cells[0], oddGeneration != (done % 2 == 1));
    } else {
        for (int done = 0; done < generations; ++done) stepStates(cells, planes);
    }
    Leaf leaf;
    for (int plane = 0; plane < planes; ++plane) leaf[plane] = middlePlane(cells[plane]);
    return store.leaf(leaf);
}

Rows LeafKernel::nextAlive(const Rows& alive, bool oddGeneration) {
    std::array<Row, kRows + 2> padded{};
    std::ranges::copy(alive, padded.begin() + 1);
    Rows* const signals = signals_.data();
    for (int row = 0; row < 3; ++row) {
        const Row* const cells = &padded[row];
        for (int y = 0; y < kRows; ++y) {
            const Row west = cells[y] << 1;
            const Row east = cells[y] >> 1;
            signals[3 * row][y] = west;
            signals[3 * row + 1][y] = cells[y];
            signals[3 * row + 2][y] = east;
        }
        for (int y = 0; y < kRows; ++y) {
            const Row west = cells[y] << 1;
            const Row east = cells[y] >> 1;
            signals[Circuit::TopParity + 2 * row][y] = west ^ east ^ cells[y];
            signals[Circuit::TopMajority + 2 * row][y] = (west & east) | ((west ^ east) & cells[y]);
        }
    }
    using Op = Circuit::Op;
    signals[Circuit::SidesParity] =
        gateRows<Op::Xor>(signals[Circuit::West], signals[Circuit::East]);
    signals[Circuit::SidesBoth] = gateRows<Op::And>(signals[Circuit::West], signals[Circuit::East]);

    const Circuit& circuit = circuits_[oddGeneration ? 1 : 0];
    Rows* out = signals + Circuit::InputCount;
    for (const Circuit::Gate gate : circuit.gates) {
        const Rows& a = signals[gate.a];
        const Rows& b = signals[gate.b];
        switch (gate.op) {
            case Op::And: *out++ = gateRows<Op::And>(a, b); break;
            case Op::Or: *out++ = gateRows<Op::Or>(a, b); break;
            case Op::Xor: *out++ = gateRows<Op::Xor>(a, b); break;
            case Op::AndNot: *out++ = gateRows<Op::AndNot>(a, b); break;
        }
    }
    return signals[circuit.output];
}

void LeafKernel::stepMarked(RowPlanes& cells) {
    Rows lives = cells[0];
    if (life_)
        stepLifeRows(lives, 1);
    else
        lives = nextAlive(lives, false);
    marked_->step(cells, lives);
}

void LeafKernel::stepStates(RowPlanes& cells, int planes) {
    using Op = Circuit::Op;
    Rows dying = cells[1];
    for (int plane = 2; plane < planes; ++plane) dying = gateRows<Op::Or>(dying, cells[plane]);
    const Rows lives =
        gateRows<Op::AndNot>(nextAlive(gateRows<Op::AndNot>(cells[0], dying), false), dying);

    // The others that are not dead count up, and the last state returns to 0.
    Rows carry = makeRows([&](int y) { return (cells[0][y] | dying[y]) & ~lives[y]; });
    Rows expires = carry;
    for (int plane = 0; plane < planes; ++plane)
        if (((states_ - 1) >> plane & 1) != 0) expires = gateRows<Op::And>(expires, cells[plane]);
    for (int plane = 0; plane < planes; ++plane) {
        const Rows bits = cells[plane];
        cells[plane] = makeRows([&](int y) { return (bits[y] ^ carry[y]) & ~expires[y]; });
        carry = gateRows<Op::And>(carry, bits);
    }
    cells[0] = gateRows<Op::Or>(cells[0], lives);
}

}  // namespace vida::life::hashlife
