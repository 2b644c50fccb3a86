// Dying states and counting. Part of kernels.cpp, which includes it once for each instruction set.

void markAlive(const ConstBitmap& cells, const Bitmap& alive, const Rect& rows) {
    const Word* from = cells.row(rows.y);
    Word* to = alive.row(rows.y);
    for (Coord i = 0; i < rows.height * cells.rowWords; i += kLanes) {
        Bits marks = hn::Load(kWords, from + i);
        for (int plane = 1; plane < cells.planes; ++plane)
            marks = hn::AndNot(hn::Load(kWords, from + plane * cells.planeWords + i), marks);
        hn::Store(marks, kWords, to + i);
    }
}

template <int Planes>
void agePlanes(const Word* from, Word* to, Word* alive, Coord words, Coord planeWords, int states) {
    // No state is above the last, so one that has all of its bits is the last.
    Bits ignored[Planes];
    for (int plane = 0; plane < Planes; ++plane)
        ignored[plane] = hn::Set(kWords, ((states - 1) >> plane & 1) != 0 ? 0 : ~Word{0});
    for (Coord i = 0; i < words; i += kLanes) {
        Bits bits[Planes];
        bits[0] = hn::Load(kWords, from + i);
        Bits dying = hn::Zero(kWords);
        Bits last = hn::Or(bits[0], ignored[0]);
#pragma GCC unroll 8
        for (int plane = 1; plane < Planes; ++plane) {
            bits[plane] = hn::Load(kWords, from + plane * planeWords + i);
            dying = hn::Or(dying, bits[plane]);
            last = hn::And(last, hn::Or(bits[plane], ignored[plane]));
        }
        const Bits lives = hn::AndNot(dying, hn::Load(kWords, alive + i));
        hn::Store(lives, kWords, alive + i);
        // Every other cell that is not dead counts up, and the last state wraps to 0.
        hn::Store(hn::Or(lives, hn::AndNot(hn::Or(bits[0], last), dying)), kWords, to + i);
        Bits carry = hn::AndNot(lives, bits[0]);
#pragma GCC unroll 8
        for (int plane = 1; plane < Planes; ++plane) {
            hn::Store(hn::AndNot(last, hn::Xor(bits[plane], carry)), kWords,
                      to + plane * planeWords + i);
            carry = hn::And(carry, bits[plane]);
        }
    }
}

void age(const ConstBitmap& from, const Bitmap& to, const Bitmap& alive, const Rect& rows,
         int states) {
    constexpr std::array kByPlanes{agePlanes<2>, agePlanes<3>, agePlanes<4>, agePlanes<5>,
                                   agePlanes<6>, agePlanes<7>, agePlanes<8>};
    kByPlanes[from.planes - 2](from.row(rows.y), to.row(rows.y), alive.row(rows.y),
                               rows.height * from.rowWords, from.planeWords, states);
}

void keepOccupied(const ConstBitmap& cells, const Bitmap& marks, const Rect& rows) {
    const Word* from = cells.row(rows.y);
    Word* to = marks.row(rows.y);
    // Copies, since a store of a vector could change anything for all that the compiler knows.
    const Coord words = rows.height * cells.rowWords;
    const Coord planeWords = cells.planeWords;
    const int planes = cells.planes;
    if (planes == 1) {
#pragma GCC unroll 4
        for (Coord i = 0; i < words; i += kLanes)
            hn::Store(hn::And(hn::Load(kWords, to + i), hn::Load(kWords, from + i)), kWords,
                      to + i);
        return;
    }
    for (Coord i = 0; i < words; i += kLanes) {
        Bits occupied = hn::Load(kWords, from + i);
        for (int plane = 1; plane < planes; ++plane)
            occupied = hn::Or(occupied, hn::Load(kWords, from + plane * planeWords + i));
        hn::Store(hn::And(hn::Load(kWords, to + i), occupied), kWords, to + i);
    }
}

constexpr Coord kTileRowWords = kTileWidth / kWordBits;
static_assert(2 * kSquareSide == kWordBits);

#if HWY_TARGET == HWY_SCALAR

void countBand(const Word* band, std::uint16_t* squares) {
    for (Coord square = 0; square < kSquaresAcross; ++square) {
        squares[square] = 0;
        for (Coord y = 0; y < kSquareSide; ++y)
            squares[square] += hwy::PopCount(static_cast<std::uint32_t>(
                band[y * kTileRowWords + square / 2] >> square % 2 * kSquareSide));
    }
}

#else

/// Counts one row of squares, each in a lane of its own.
void countBand(const Word* band, std::uint16_t* squares) {
    constexpr hn::CappedTag<std::uint32_t, 8> kSquares;
    constexpr hn::Repartition<std::uint8_t, decltype(kSquares)> kBytes;
    constexpr hn::Repartition<Word, decltype(kSquares)> kPairs;
    constexpr Coord kAtOnce = hn::MaxLanes(kSquares);
    constexpr Coord kRowsInByte = kSquareSide / 2;  // A whole square's would overflow it.
    for (Coord next = 0; next < kSquaresAcross; next += kAtOnce) {
        const Coord first = std::min(next, kSquaresAcross - kAtOnce);
        auto halves = hn::Zero(kSquares);
        for (Coord top = 0; top < kSquareSide; top += kRowsInByte) {
            auto bytes = hn::Zero(kBytes);
#pragma GCC unroll 16
            for (Coord y = 0; y < kRowsInByte; ++y) {
                const auto row = hn::LoadU(kPairs, band + (top + y) * kTileRowWords + first / 2);
                bytes = hn::Add(bytes, hn::PopulationCount(hn::BitCast(kBytes, row)));
            }
            const auto sums = hn::BitCast(kSquares, bytes);
            const auto evenBytes = hn::Set(kSquares, 0x00ff00ff);
            halves = hn::Add(halves, hn::Add(hn::And(sums, evenBytes),
                                             hn::And(hn::ShiftRight<8>(sums), evenBytes)));
        }
        // Highway 1.0.3's TruncateTo is wrong with VBMI.
        constexpr hn::Rebind<std::uint16_t, decltype(kSquares)> kCounts;
        const auto counts = hn::ShiftRight<16>(hn::Add(halves, hn::ShiftLeft<16>(halves)));
        hn::StoreU(
            hn::DemoteTo(kCounts, hn::BitCast(hn::RebindToSigned<decltype(kSquares)>{}, counts)),
            kCounts, squares + first);
    }
}

#endif

void countSquares(const ConstBitmap& tile, std::uint16_t* squares) {
    constexpr Coord kBandWords = kSquareSide * kTileRowWords;
    std::array<Word, kBandWords> merged;
    for (Coord band = 0; band < kSquaresDown; ++band) {
        const Word* occupied = tile.words + band * kBandWords;
        for (int plane = 1; plane < tile.planes; ++plane) {
            const Word* more = tile.words + plane * tile.planeWords + band * kBandWords;
            for (Coord i = 0; i < kBandWords; i += kLanes)
                hn::StoreU(hn::Or(hn::LoadU(kWords, occupied + i), hn::LoadU(kWords, more + i)),
                           kWords, merged.data() + i);
            occupied = merged.data();
        }
        countBand(occupied, squares + band * kSquaresAcross);
    }
}
