// The kernels of circuits and of History. Part of many_state_kernels.cpp, which includes it once
// for each instruction set.

/// Stores `make(i)` for each vector of some rows, where `i` counts words.
template <class Make>
HWY_INLINE void fillRows(Word* to, Coord rows, const Make& make) {
#pragma GCC unroll 2
    for (Coord row = 0; row < rows; ++row) {
#pragma GCC unroll 8
        for (Coord word = 0; word < kLineWords; word += kLanes)
            hn::Store(make(row * kLineWords + word), kWords, to + row * kLineWords + word);
    }
}

HWY_INLINE Bits bitsAt(const Word* words) {
    return hn::Load(kWords, words);
}

HWY_INLINE Bits selectBits(Bits condition, Bits yes, Bits no) {
    return hn::Or(hn::And(condition, yes), hn::AndNot(condition, no));
}

HWY_INLINE void runGate(StateCircuit::Op op, Word* to, const Word* a, const Word* b, const Word* c,
                        Coord rows) {
    using Op = StateCircuit::Op;
    switch (op) {
        case Op::And:
            return fillRows(
                to, rows, [=](Coord i) HWY_ATTR { return hn::And(bitsAt(a + i), bitsAt(b + i)); });
        case Op::Or:
            return fillRows(to, rows,
                            [=](Coord i) HWY_ATTR { return hn::Or(bitsAt(a + i), bitsAt(b + i)); });
        case Op::AndNot:
            return fillRows(to, rows, [=](Coord i) HWY_ATTR {
                return hn::AndNot(bitsAt(b + i), bitsAt(a + i));
            });
        case Op::Select:
            return fillRows(to, rows, [=](Coord i) HWY_ATTR {
                return selectBits(bitsAt(c + i), bitsAt(a + i), bitsAt(b + i));
            });
        case Op::West:
            return fillRows(to, rows, [=](Coord i) HWY_ATTR {
                return hn::Or(hn::ShiftLeft<1>(bitsAt(a + i)),
                              hn::ShiftRight<63>(hn::LoadU(kWords, a + i - 1)));
            });
        case Op::East:
            return fillRows(to, rows, [=](Coord i) HWY_ATTR {
                return hn::Or(hn::ShiftRight<1>(bitsAt(a + i)),
                              hn::ShiftLeft<63>(hn::LoadU(kWords, a + i + 1)));
            });
        case Op::North:
        case Op::South: return;  // A GateProgram has made these part of its operands.
    }
}

void runGates(const GateSweep& sweep, const GateProgram& program) {
    constexpr Coord kSlotWords = GateProgram::kSlotWords;
    std::fill_n(sweep.slots + GateProgram::kZeroSlot * kSlotWords, kSlotWords, Word{0});
    std::fill_n(sweep.slots + GateProgram::kOneSlot * kSlotWords, kSlotWords, ~Word{0});
    // These two follow the order of GateProgram::Area.
    const std::array<Coord, 4> strides{kSlotWords, sweep.planeWords, 0, sweep.planeWords};
    for (Coord top = 0; top < sweep.rows; top += GateProgram::kBandRows) {
        const Coord rows = std::min(GateProgram::kBandRows, sweep.rows - top);
        const Coord start = top * kLineWords;
        const std::array<const Word*, 4> bands{sweep.slots + kLineWords, sweep.from + start,
                                               sweep.lives + start, sweep.to + start};
        for (const GateProgram::Step& step : program.steps) {
            const Coord extra = step.tall ? 1 : 0;
            const auto find = [&](const GateProgram::Operand& operand) {
                const auto area = static_cast<std::size_t>(operand.area);
                return bands[area] + operand.index * strides[area] +
                       (operand.rowsDown - extra) * kLineWords;
            };
            // A result lies in the slots or in `to`, neither of which is constant.
            runGate(step.op, const_cast<Word*>(find(step.result)), find(step.inputs[0]),
                    find(step.inputs[1]), find(step.inputs[2]), rows + 2 * extra);
        }
    }
}

bool anyWallOrHigher(const Word* cells, int planes, Coord planeWords, Coord words) {
    Bits found = hn::Zero(kWords);
    for (Coord i = 0; i < words; i += kLanes)
        found =
            hn::OrAnd(found, bitsAt(cells + planeWords + i), bitsAt(cells + 2 * planeWords + i));
    for (int plane = 3; plane < planes; ++plane)
        for (Coord i = 0; i < words; i += kLanes)
            found = hn::Or(found, bitsAt(cells + plane * planeWords + i));
    return !hn::AllTrue(kWords, hn::Eq(found, hn::Zero(kWords)));
}

void noteFlips(const Word* first, const Word* a, const Word* b, Word* flipped, Coord words) {
    fillRows(flipped, words / kLineWords, [=](Coord i) HWY_ATTR {
        const Bits began = bitsAt(first + i);
        return hn::Or(bitsAt(flipped + i),
                      hn::Or(hn::Xor(began, bitsAt(a + i)), hn::Xor(began, bitsAt(b + i))));
    });
}

void settleHistory(const Word* first, const Word* alive, const Word* flipped, Word* to,
                   Coord planeWords, Coord words) {
    for (Coord i = 0; i < words; i += kLanes) {
        const Bits one = bitsAt(first + i);
        const Bits two = bitsAt(first + planeWords + i);
        const Bits four = bitsAt(first + 2 * planeWords + i);
        const Bits lives = bitsAt(alive + i);
        const Bits changed = bitsAt(flipped + i);
        const Bits marked = hn::OrAnd(four, one, two);
        const Bits fromStart = hn::AndNot(changed, hn::And(one, four));
        const Bits wasAlive = hn::AndNot(marked, hn::Or(hn::Or(one, two), changed));
        hn::Store(lives, kWords, to + i);
        hn::Store(selectBits(lives, hn::AndNot(fromStart, marked), wasAlive), kWords,
                  to + planeWords + i);
        hn::Store(selectBits(lives, fromStart, marked), kWords, to + 2 * planeWords + i);
    }
}
