// What the kernels of range 1 share. Part of kernels.cpp, which includes it once for each
// instruction set.

/// Two bits of a sum, for every cell of a vector.
struct Sum {
    Bits low;
    Bits high;
};

HWY_INLINE Sum add(Bits a, Bits b) {
    return {hn::Xor(a, b), hn::And(a, b)};
}

#if VIDA_AVX512

/// `Table` holds the result for each a, b and c in its bit 4a + 2b + c.
template <int Table>
HWY_INLINE Bits gate(Bits a, Bits b, Bits c) {
    return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
}

HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
    return {gate<0b1001'0110>(a, b, c), gate<0b1110'1000>(a, b, c)};
}

HWY_INLINE Bits plusTimes(Bits a, Bits b, Bits c) {
    return gate<0b0111'1000>(a, b, c);
}

#else

HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
    const Sum pair = add(a, b);
    return {hn::Xor(pair.low, c), hn::OrAnd(pair.high, pair.low, c)};
}

HWY_INLINE Bits plusTimes(Bits a, Bits b, Bits c) {
    return hn::Xor(a, hn::And(b, c));
}

#endif

/// What a row gives to the three rows that see it. The compiler drops the parts a kernel ignores.
struct Row {
    Bits west;
    Bits centre;
    Bits east;
    Sum sides;
    Sum all;
};

HWY_INLINE Row loadRow(const Word* at) {
    const Bits centre = hn::LoadU(kWords, at);
#if VIDA_AVX512_VBMI
    // The row is one vector. Its ends may as well see each other: they are margin.
    const __m512i row = centre.raw;
    const Bits west{_mm512_shldi_epi64(row, _mm512_alignr_epi64(row, row, kLineWords - 1), 1)};
    const Bits east{_mm512_shrdi_epi64(row, _mm512_alignr_epi64(row, row, 1), 1)};
#else
    const Bits west =
        hn::Or(hn::Add(centre, centre), hn::ShiftRight<63>(hn::LoadU(kWords, at - 1)));
    const Bits east =
        hn::Or(hn::ShiftRight<1>(centre), hn::ShiftLeft<63>(hn::LoadU(kWords, at + 1)));
#endif
    return {west, centre, east, add(west, east), add(west, east, centre)};
}

/// Runs down each column of vectors, with the last two rows in registers.
template <class Logic>
HWY_INLINE void sweepColumns(const Sweep& sweep, Logic& logic) {
    const bool fitsOneVector = sweep.endWord - sweep.firstWord <= kLanes;
    const Coord first = fitsOneVector ? std::min(sweep.firstWord, kLineWords - kLanes)
                                      : sweep.firstWord / kLanes * kLanes;
    for (Coord word = first; word < sweep.endWord; word += kLanes) {
        const Word* from = sweep.from + word;
        Word* to = sweep.to + word;
        Row a = loadRow(from - kLineWords);
        Row b = loadRow(from);
        // Three rows a turn, so that they change roles without being moved.
        for (Coord left = sweep.rows; left > 0; left -= kOverrunRows + 1) {
            const Row c = loadRow(from + kLineWords);
            hn::StoreU(logic.next(a, b, c), kWords, to);
            a = loadRow(from + 2 * kLineWords);
            hn::StoreU(logic.next(b, c, a), kWords, to + kLineWords);
            b = loadRow(from + 3 * kLineWords);
            hn::StoreU(logic.next(c, a, b), kWords, to + 2 * kLineWords);
            from += 3 * kLineWords;
            to += 3 * kLineWords;
        }
    }
}
