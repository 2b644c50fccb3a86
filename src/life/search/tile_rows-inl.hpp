// Eight rows of 32 cells, in as many vectors as that takes. Part of tile_kernels.cpp, which
// includes it once for each instruction set.

namespace hn = hwy::HWY_NAMESPACE;
using RowTag = hn::CappedTag<std::uint32_t, 8>;
constexpr RowTag kRowTag;
constexpr int kRowLanes = hn::MaxLanes(kRowTag);
constexpr int kParts = 8 / kRowLanes;

struct Rows {
    hn::Vec<RowTag> parts[kParts];
};

HWY_INLINE Rows load(const std::uint32_t* words) {
    Rows rows;
    for (std::ptrdiff_t i = 0; i < kParts; ++i)
        rows.parts[i] = hn::LoadU(kRowTag, words + i * kRowLanes);
    return rows;
}

HWY_INLINE void store(const Rows& rows, std::uint32_t* words) {
    for (std::ptrdiff_t i = 0; i < kParts; ++i)
        hn::StoreU(rows.parts[i], kRowTag, words + i * kRowLanes);
}

HWY_INLINE Rows filled(std::uint32_t word) {
    Rows rows;
    for (auto& part : rows.parts) part = hn::Set(kRowTag, word);
    return rows;
}

HWY_INLINE Rows operator&(const Rows& a, const Rows& b) {
    Rows rows;
    for (int i = 0; i < kParts; ++i) rows.parts[i] = hn::And(a.parts[i], b.parts[i]);
    return rows;
}

HWY_INLINE Rows operator|(const Rows& a, const Rows& b) {
    Rows rows;
    for (int i = 0; i < kParts; ++i) rows.parts[i] = hn::Or(a.parts[i], b.parts[i]);
    return rows;
}

HWY_INLINE Rows operator^(const Rows& a, const Rows& b) {
    Rows rows;
    for (int i = 0; i < kParts; ++i) rows.parts[i] = hn::Xor(a.parts[i], b.parts[i]);
    return rows;
}

HWY_INLINE Rows without(const Rows& a, const Rows& b) {
    Rows rows;
    for (int i = 0; i < kParts; ++i) rows.parts[i] = hn::AndNot(b.parts[i], a.parts[i]);
    return rows;
}

/// Towards the high bits, which is east.
template <int Bits>
HWY_INLINE Rows shiftedUp(const Rows& from) {
    Rows rows;
    for (int i = 0; i < kParts; ++i) rows.parts[i] = hn::ShiftLeft<Bits>(from.parts[i]);
    return rows;
}

template <int Bits>
HWY_INLINE Rows shiftedDown(const Rows& from) {
    Rows rows;
    for (int i = 0; i < kParts; ++i) rows.parts[i] = hn::ShiftRight<Bits>(from.parts[i]);
    return rows;
}

/// Word i of the result is word i + 1, and the last is the first.
HWY_INLINE Rows fromNextWord(const Rows& from) {
    if constexpr (kParts == 1) {
        static constexpr std::int32_t kNext[8] = {1, 2, 3, 4, 5, 6, 7, 0};
        return {{hn::TableLookupLanes(from.parts[0], hn::SetTableIndices(kRowTag, kNext))}};
    } else {
        Rows rows;
        for (int i = 0; i < kParts; ++i) {
#if HWY_TARGET == HWY_SCALAR
            rows.parts[i] = from.parts[(i + 1) % kParts];
#else
            rows.parts[i] =
                hn::CombineShiftRightLanes<1>(kRowTag, from.parts[(i + 1) % kParts], from.parts[i]);
#endif
        }
        return rows;
    }
}

HWY_INLINE std::uint32_t wordOf(const Rows& rows, std::ptrdiff_t index) {
    alignas(32) std::uint32_t words[8];
    store(rows, words);
    return words[index];
}

/// Bit i is set if word i is not zero.
HWY_INLINE std::uint32_t wordsSet(const Rows& rows) {
    std::uint32_t empty = 0;
    for (int i = 0; i < kParts; ++i) {
        std::uint8_t bits[8] = {};
        hn::StoreMaskBits(kRowTag, hn::Eq(rows.parts[i], hn::Zero(kRowTag)), bits);
        empty |= std::uint32_t{bits[0]} << (i * kRowLanes);
    }
    return empty ^ 0xFFU;
}
