// One generation of a Window, in each of the forms of a TileRule. Part of tile_kernels.cpp, which
// includes it once for each instruction set.

/// A count from 0 to 3.
struct Sum {
    Rows low, high;
};
struct RowSums {
    Sum sides, all;
};

HWY_INLINE RowSums sumsOf(const Rows& row) {
    const Rows west = shiftedUp<1>(row);
    const Rows east = shiftedDown<1>(row);
    const Sum sides{west ^ east, west & east};
    return {sides, {sides.low ^ row, sides.high | (sides.low & row)}};
}

template <class Logic>
HWY_INLINE Window nextByRows(const Window& in, Logic&& logic) {
    const Rows fifth = fromNextWord(in.a);
    const Rows sixth = fromNextWord(in.b);
    const RowSums b = sumsOf(in.b);
    const RowSums c = sumsOf(in.c);
    Window out;
    out.a = logic.nextRow(sumsOf(in.a).all, b.sides, c.all, in.b);
    const RowSums d = sumsOf(in.d);
    out.b = logic.nextRow(b.all, c.sides, d.all, in.c);
    const RowSums e = sumsOf(fifth);
    out.c = logic.nextRow(c.all, d.sides, e.all, in.d);
    out.d = logic.nextRow(d.all, e.sides, sumsOf(sixth).all, fifth);
    return out;
}

struct LifeLogic {
    /// Alive if exactly one of the four twos is set, and the count is odd or the cell alive.
    static HWY_INLINE Rows nextRow(const Sum& top, const Sum& sides, const Sum& bottom,
                                   const Rows& centre) {
        const Rows outer = top.low ^ bottom.low;
        const Rows carry = (top.low & bottom.low) | (outer & sides.low);
        const Rows odd = (top.high ^ bottom.high) ^ (sides.high ^ carry);
        const Rows onePair = (top.high | bottom.high) ^ (sides.high | carry);
        return odd & onePair & ((outer ^ sides.low) | centre);
    }

    [[nodiscard]] static HWY_INLINE Window next(const Window& in, int /*half*/) {
        return nextByRows(in, LifeLogic{});
    }
};

/// A coefficient can only be nothing, the dead cells, the live cells or all of them. Those four are
/// kept in memory and each term picks its own, so a rule costs loads instead of logic.
class CountLogic {
public:
    explicit HWY_INLINE CountLogic(const TileRule& rule) : terms_{rule.terms} {
        store(filled(0), choices_[0]);
        store(filled(~0U), choices_[3]);
    }

    HWY_INLINE Rows nextRow(const Sum& top, const Sum& sides, const Sum& bottom,
                            const Rows& centre) {
        store(centre ^ load(choices_[3]), choices_[1]);
        store(centre, choices_[2]);
        const Sum ones = add(top.low, bottom.low, sides.low);
        const Sum highs = add(top.high, bottom.high, sides.high);
        const Sum twos{ones.high ^ highs.low, ones.high & highs.low};
        const Sum fours{twos.high ^ highs.high, twos.high & highs.high};
        const Rows lower = pair(0, ones.low) ^ (twos.low & pair(2, ones.low));
        const Rows upper = pair(4, ones.low) ^ (twos.low & pair(6, ones.low));
        return lower ^ (fours.low & upper) ^ (fours.high & term(8));
    }

    HWY_INLINE Window next(const Window& in, int half) {
        half_ = half;
        return nextByRows(in, *this);
    }

private:
    static HWY_INLINE Sum add(const Rows& a, const Rows& b, const Rows& c) {
        const Rows either = a ^ b;
        return {either ^ c, (a & b) | (either & c)};
    }
    [[nodiscard]] HWY_INLINE Rows term(int i) const { return load(choices_[terms_[half_][i]]); }
    [[nodiscard]] HWY_INLINE Rows pair(int i, const Rows& odd) const {
        return term(i) ^ (odd & term(i + 1));
    }

    alignas(32) std::uint32_t choices_[4][8];
    const std::array<CountTerms, 2>& terms_;
    int half_ = 0;
};

class CircuitLogic {
public:
    explicit CircuitLogic(TileRule& rule) : rule_{rule}, scratch_{rule.scratch.data()} {}

    [[nodiscard]] HWY_INLINE Window next(const Window& in, int half) const {
        putInputs(0, in.a);
        putInputs(1, in.b);
        putInputs(2, in.c);
        putInputs(3, in.d);
        putInputs(4, fromNextWord(in.a));
        putInputs(5, fromNextWord(in.b));
        return run(rule_.circuits[half]);
    }

private:
    [[nodiscard]] HWY_INLINE Rows at(std::size_t place) const {
        return load(scratch_[place].words.data());
    }
    HWY_INLINE void put(std::size_t place, const Rows& rows) const {
        store(rows, scratch_[place].words.data());
    }
    [[nodiscard]] HWY_INLINE Window windowAt(std::size_t place) const {
        return {at(place), at(place + 1), at(place + 2), at(place + 3)};
    }

    HWY_INLINE void putInputs(std::size_t index, const Rows& row) const {
        const RowSums sums = sumsOf(row);
        put(TileCircuit::West + index, shiftedUp<1>(row));
        put(TileCircuit::Centre + index, row);
        put(TileCircuit::East + index, shiftedDown<1>(row));
        put(TileCircuit::Parity + index, sums.all.low);
        put(TileCircuit::Majority + index, sums.all.high);
        put(TileCircuit::SidesParity + index, sums.sides.low);
        put(TileCircuit::SidesBoth + index, sums.sides.high);
    }

    static HWY_INLINE Window apply(Circuit::Op op, const Window& x, const Window& y) {
        switch (op) {
            case Circuit::Op::And: return {x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d};
            case Circuit::Op::Or: return {x.a | y.a, x.b | y.b, x.c | y.c, x.d | y.d};
            case Circuit::Op::Xor: return {x.a ^ y.a, x.b ^ y.b, x.c ^ y.c, x.d ^ y.d};
            case Circuit::Op::AndNot: break;
        }
        return {without(x.a, y.a), without(x.b, y.b), without(x.c, y.c), without(x.d, y.d)};
    }

    [[nodiscard]] HWY_INLINE Window run(const TileCircuit& circuit) const {
        std::size_t place = TileCircuit::FirstGate;
        for (const TileCircuit::Gate& gate : circuit.gates) {
            const Window result = apply(gate.op, windowAt(gate.a), windowAt(gate.b));
            put(place++, result.a);
            put(place++, result.b);
            put(place++, result.c);
            put(place++, result.d);
        }
        return windowAt(circuit.output);
    }

    const TileRule& rule_;
    TileRule::Signal* scratch_;
};
