// The kernel for any rule of range 1. Part of kernels.cpp, which includes it once for each
// instruction set.

#if HWY_TARGET == HWY_SCALAR

/// With no shuffle to use, a cell at a time.
struct TableLogic {
    const TableProgram& program;

    [[nodiscard]] Bits next(const Row& top, const Row& middle, const Row& bottom) const {
        Word result = 0;
        for (int x = 0; x < kWordBits; ++x) {
            const auto cell = [x](Bits bits) { return hn::GetLane(bits) >> x & 1; };
            const auto three = [&](const Row& row) {
                return cell(row.west) + 2 * cell(row.centre) + 4 * cell(row.east);
            };
            const Word byte = program.tables[cell(middle.west) + 2 * cell(middle.east)]
                                            [three(top) + 8 * cell(middle.centre)];
            result |= (byte >> three(bottom) & 1) << x;
        }
        return hn::Set(kWords, result);
    }
};

#elif VIDA_AVX512_VBMI

/// One vector holds the whole table. Looks up one cell of every byte at a time, in eight turns.
class TableLogic {
public:
    HWY_INLINE explicit TableLogic(const TableProgram& program)
        : table_{_mm512_loadu_si512(program.byUpperRows.data())} {}

    [[nodiscard]] HWY_INLINE Bits next(const Row& top, const Row& middle, const Row& bottom) const {
        return eachCell(top, middle, bottom, std::make_integer_sequence<int, 8>{});
    }

private:
    static constexpr Word kEachByte = 0x0101010101010101;

    template <int... Cells>
    [[nodiscard]] HWY_INLINE Bits eachCell(const Row& top, const Row& middle, const Row& bottom,
                                           std::integer_sequence<int, Cells...>) const {
        Bits result = hn::Zero(kWords);
        ((result = withCell<Cells>(result, top, middle, bottom)), ...);
        return result;
    }

    /// Puts the three cells round `Cell` of each byte in its bits from `To` on.
    template <int Cell, int To>
    static HWY_INLINE Bits threeRound(const Row& row) {
        constexpr int kFirst = Cell < 6 ? Cell : Cell - 2;
        const Bits cells = Cell < 6 ? row.west : row.east;
        return kFirst == To ? cells : Bits{_mm512_ror_epi64(cells.raw, (kFirst - To) & 63)};
    }

    template <int Cell>
    [[nodiscard]] HWY_INLINE Bits withCell(Bits result, const Row& top, const Row& middle,
                                           const Row& bottom) const {
        const Bits index = hn::IfVecThenElse(hn::Set(kWords, 7 * kEachByte),
                                             threeRound<Cell, 0>(top), threeRound<Cell, 3>(middle));
        const __m512i fates = _mm512_permutexvar_epi8(index.raw, table_);
        const __m512i bit = _mm512_permutexvar_epi8(threeRound<Cell, 0>(bottom).raw,
                                                    hn::Set(kWords, 0x8040201008040201).raw);
        return Bits{_mm512_mask_add_epi8(result.raw, _mm512_test_epi8_mask(fates, bit), result.raw,
                                         hn::Set(kWords, kEachByte << Cell).raw)};
    }

    __m512i table_;
};

#else

/// Looks up one cell of every byte at a time, in eight turns.
class TableLogic {
public:
    HWY_INLINE explicit TableLogic(const TableProgram& program) {
        for (std::size_t i = 0; i < program.tables.size(); ++i)
            tables_[i] = hn::LoadDup128(kBytes, program.tables[i].data());
    }

    [[nodiscard]] HWY_INLINE Bits next(const Row& top, const Row& middle, const Row& bottom) const {
        Bytes result = hn::Zero(kBytes);
        result = withCell<0>(result, top, middle, bottom);
        result = withCell<1>(result, top, middle, bottom);
        result = withCell<2>(result, top, middle, bottom);
        result = withCell<3>(result, top, middle, bottom);
        result = withCell<4>(result, top, middle, bottom);
        result = withCell<5>(result, top, middle, bottom);
        result = withCell<6>(result, top, middle, bottom);
        return hn::BitCast(kWords, withCell<7>(result, top, middle, bottom));
    }

private:
    using ByteTag = hn::Repartition<std::uint8_t, WordTag>;
    using Bytes = hn::Vec<ByteTag>;
    static constexpr ByteTag kBytes{};
    static constexpr Word kEachByte = 0x0101010101010101;

    /// Moves bit `From` of each byte to bit `To`, with its neighbours.
    template <int From, int To>
    static HWY_INLINE Bits moved(Bits bits) {
        if constexpr (From == To) return bits;
        if constexpr (From > To) return hn::ShiftRight<From - To>(bits);
        if constexpr (From < To) return hn::ShiftLeft<To - From>(bits);
    }

    static HWY_INLINE Bits masked(Bits bits, Word byte) {
        return hn::And(bits, hn::Set(kWords, byte * kEachByte));
    }

    /// The three cells round `Cell` of each byte, in its lowest bits.
    template <int Cell>
    static HWY_INLINE Bits threeRound(const Row& row) {
        if constexpr (Cell < 6) return masked(moved<Cell, 0>(row.west), 7);
        if constexpr (Cell >= 6) return masked(moved<Cell - 2, 0>(row.east), 7);
    }

    /// By the highest bit of each byte of `choice`.
    static HWY_INLINE Bytes choose(Bits choice, Bytes yes, Bytes no) {
        const hn::RebindToSigned<ByteTag> d;
        auto sign = hn::BitCast(d, choice);
#if HWY_TARGET == HWY_SSSE3  // Here Highway 1.0.3 chooses bit by bit, and not by the sign.
        sign = hn::VecFromMask(d, hn::Lt(sign, hn::Zero(d)));
#endif
        return hn::BitCast(kBytes,
                           hn::IfNegativeThenElse(sign, hn::BitCast(d, yes), hn::BitCast(d, no)));
    }

    /// Shifts the next state of `Cell` into each byte of `result`, from the top.
    template <int Cell>
    [[nodiscard]] HWY_INLINE Bytes withCell(Bytes result, const Row& top, const Row& middle,
                                            const Row& bottom) const {
        const Bytes index = hn::BitCast(
            kBytes, hn::Or(threeRound<Cell>(top), masked(moved<Cell, 3>(middle.centre), 8)));
        const Bits west = moved<Cell, 7>(middle.west);
        const Bytes noEast = choose(west, hn::TableLookupBytes(tables_[1], index),
                                    hn::TableLookupBytes(tables_[0], index));
        const Bytes withEast = choose(west, hn::TableLookupBytes(tables_[3], index),
                                      hn::TableLookupBytes(tables_[2], index));
        const Bytes fates = choose(moved<Cell, 7>(middle.east), withEast, noEast);
        const Bytes powersOfTwo = hn::BitCast(kBytes, hn::Set(kWords, 0x8040201008040201));
        const Bytes bit =
            hn::TableLookupBytes(powersOfTwo, hn::BitCast(kBytes, threeRound<Cell>(bottom)));
        // The mean of an even byte and 0 or 255 is its half, with the top bit clear or set.
        return hn::AverageRound(result, hn::VecFromMask(kBytes, hn::TestBit(fates, bit)));
    }

    Bytes tables_[4];
};

#endif

void stepTable(const Sweep& sweep, const TableProgram& program) {
    TableLogic logic{program};
    sweepColumns(sweep, logic);
}
