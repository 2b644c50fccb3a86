#include "life/engines/hashlife/state_leaves.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace vida::life::hashlife {
namespace {

using SquareBytes = std::array<std::array<std::uint8_t, kRows>, kRows>;

template <class Visit>
void forEachColumn(Row cells, const Visit& visit) {
    for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

NineStates blockAround(const SquareBytes& cells, int x, int y) {
    NineStates block;
    for (std::size_t row = 0; row < 3; ++row)
        std::copy_n(&cells[y - 1 + row][x - 1], 3, &block[3 * row]);
    return block;
}

}  // namespace

LeafCircuit::LeafCircuit(StateCircuit circuit)
    : circuit_{std::move(circuit)}, signals_(StateCircuit::InputCount + circuit_.gates.size()) {
    signals_[StateCircuit::One].fill(~Row{0});
}

void LeafCircuit::step(RowPlanes& cells, const Rows* lives) {
    using Op = StateCircuit::Op;
    Rows* const signals = signals_.data();
    std::copy_n(cells.begin(), circuit_.outputs.size(), signals);
    if (lives != nullptr) signals[StateCircuit::Lives] = *lives;
    Rows* out = signals + StateCircuit::InputCount;
    for (const StateCircuit::Gate& gate : circuit_.gates) {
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
            case Op::North: std::memcpy(&(*out)[1], &a[0], sizeof a - sizeof(Row)); break;
            case Op::South: std::memcpy(&(*out)[0], &a[1], sizeof a - sizeof(Row)); break;
        }
        ++out;
    }
    for (std::size_t plane = 0; plane < circuit_.outputs.size(); ++plane)
        cells[plane] = signals[circuit_.outputs[plane]];
}

// Only a cell that has just seen a change can change, and most of a machine stands still.
void lookUpLeaves(const StateLookup& lookup, RowPlanes& cells, int generations) {
    const int planes = planesFor(lookup.states);
    SquareBytes now{};
    Rows changed{};  // At first, since a square that was empty.
    for (int plane = 0; plane < planes; ++plane) {
        for (int y = 0; y < kRows; ++y) {
            changed[y] |= cells[plane][y];
            forEachColumn(cells[plane][y], [&](int x) { now[y][x] |= 1 << plane; });
        }
    }
    for (int left = generations - 1; left >= 0; --left) {
        const int rim = kLeafSide / 2 - left;
        const Row needed = ~Row{0} >> 2 * rim << rim;
        const SquareBytes before = now;
        const Rows stirred = std::exchange(changed, {});
        for (int y = rim; y < kRows - rim; ++y) {
            const Row column = stirred[y - 1] | stirred[y] | stirred[y + 1];
            forEachColumn((column | column << 1 | column >> 1) & needed, [&](int x) {
                now[y][x] = lookup.next(blockAround(before, x, y));
                const Row flips = now[y][x] ^ before[y][x];
                if (flips == 0) return;
                changed[y] |= Row{1} << x;
                for (int plane = 0; plane < planes; ++plane)
                    cells[plane][y] ^= (flips >> plane & 1) << x;
            });
        }
    }
}

}  // namespace vida::life::hashlife
