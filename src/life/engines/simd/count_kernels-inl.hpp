// The kernels for B/S rules. Part of kernels.cpp, which includes it once for each
// instruction set.

struct LifeLogic {
#if VIDA_AVX512
    /// Alive if the whole block holds three, or four with the cell alive. The two gates that tell a
    /// three or a four come from an exhaustive search.
    static HWY_INLINE Bits next(const Row& top, const Row& middle, const Row& bottom) {
        const Sum ones = add(top.all.low, middle.all.low, bottom.all.low);
        const Sum twos = add(top.all.high, middle.all.high, bottom.all.high);
        const Bits exactlyOne = gate<0b0001'0110>(twos.high, ones.high, ones.low);
        const Bits threeOrFour = gate<0b0110'0001>(exactlyOne, twos.high, twos.low);
        return gate<0b1110'0000>(threeOrFour, ones.low, middle.centre);
    }
#else
    /// Alive if exactly one of the four twos is set, and the count is odd or the cell alive.
    static HWY_INLINE Bits next(const Row& top, const Row& middle, const Row& bottom) {
        const Sum ones = add(top.all.low, bottom.all.low, middle.sides.low);
        const Bits odd =
            hn::Xor(hn::Xor(top.all.high, bottom.all.high), hn::Xor(middle.sides.high, ones.high));
        const Bits onePair =
            hn::Xor(hn::Or(top.all.high, bottom.all.high), hn::Or(middle.sides.high, ones.high));
        return hn::And(hn::And(odd, onePair), hn::Or(ones.low, middle.centre));
    }
#endif
};

void stepLife(const Sweep& sweep) {
    LifeLogic logic;
    sweepColumns(sweep, logic);
}

/// A coefficient can only be nothing, the dead cells, the live cells or all of them. Those four
/// are kept in memory and each term points at its own, so a rule costs loads instead of logic.
template <Neighbourhood Shape>
class CountLogic {
public:
    HWY_INLINE CountLogic(const CountProgram& program, Word* choices) : choices_{choices} {
        hn::Store(hn::Zero(kWords), kWords, choices);
        hn::Store(hn::Set(kWords, ~Word{0}), kWords, choices + 3 * kLanes);
        for (std::size_t i = 0; i < terms_.size(); ++i)
            terms_[i] = choices + program.coefficients[i] * kLanes;
    }

    HWY_INLINE Bits next(const Row& top, const Row& middle, const Row& bottom) {
        hn::Store(hn::Not(middle.centre), kWords, choices_ + kLanes);
        hn::Store(middle.centre, kWords, choices_ + 2 * kLanes);
        Sum above = top.all;
        Sum below = bottom.all;
        if constexpr (Shape == Neighbourhood::Hexagonal) {
            above = add(top.west, top.centre);
            below = add(bottom.centre, bottom.east);
        } else if constexpr (Shape == Neighbourhood::Diamond) {
            above = {top.centre, hn::Zero(kWords)};
            below = {bottom.centre, hn::Zero(kWords)};
        }
        const Sum ones = add(above.low, below.low, middle.sides.low);
        const Sum highs = add(above.high, below.high, middle.sides.high);
        const Sum twos = add(ones.high, highs.low);
        const Sum fours = add(twos.high, highs.high);

        const Bits lower = plusTimes(pair(0, ones.low), twos.low, pair(2, ones.low));
        const Bits upper = plusTimes(pair(4, ones.low), twos.low, pair(6, ones.low));
        const Bits result = plusTimes(lower, fours.low, upper);
        if constexpr (Shape != Neighbourhood::Square) return result;
        return plusTimes(result, fours.high, term(8));
    }

private:
    [[nodiscard]] HWY_INLINE Bits term(int i) const { return hn::Load(kWords, terms_[i]); }
    [[nodiscard]] HWY_INLINE Bits pair(int i, Bits odd) const {
        return plusTimes(term(i), odd, term(i + 1));
    }

    Word* choices_;
    std::array<const Word*, 9> terms_{};
};

template <Neighbourhood Shape>
void stepCountsIn(const Sweep& sweep, const CountProgram& program) {
    HWY_ALIGN Word choices[4 * kLanes];
    CountLogic<Shape> logic{program, choices};
    sweepColumns(sweep, logic);
}

void stepCounts(const Sweep& sweep, const CountProgram& program) {
    if (program.shape == Neighbourhood::Hexagonal)
        stepCountsIn<Neighbourhood::Hexagonal>(sweep, program);
    else if (program.shape == Neighbourhood::Diamond)
        stepCountsIn<Neighbourhood::Diamond>(sweep, program);
    else
        stepCountsIn<Neighbourhood::Square>(sweep, program);
}
