// The kernel of large tables, which works on a byte a cell. Part of many_state_kernels.cpp, which
// includes it once for each instruction set.

using ByteTag = hn::CappedTag<std::uint8_t, kUnitBits>;
constexpr ByteTag kBytes;
constexpr Coord kByteLanes = hn::MaxLanes(kBytes);
constexpr Coord kRowCells = kLineWords * kWordBits;

/// A bit for each cell of a unit.
using UnitCells = std::uint32_t;

HWY_INLINE UnitCells cellsOf(hn::Mask<ByteTag> mask) {
    Word bits = 0;
    hn::StoreMaskBits(kBytes, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<UnitCells>(bits);
}

/// The units in or beside which any of these cells of `unit` lies.
HWY_INLINE UnitSet unitsNear(UnitCells cells, Coord unit) {
    const UnitSet three = (cells & 1) | (cells != 0 ? 2 : 0) | (cells >> (kUnitBits - 1) << 2);
    return three << unit >> 1;
}

void unpack(const ConstBitmap& cells, const Rect& region, std::uint8_t* bytes, UnitSet* occupied) {
    const int planes = cells.planes;
    const Coord planeWords = cells.planeWords;
    for (Coord y = region.y; y < region.bottom(); ++y) {
        const Word* row = cells.words + y * kLineWords;
        UnitSet units = 0;
        for (Coord x = region.x, end = region.right(); x < end; x += kByteLanes) {
            auto states = hn::Zero(kBytes);
            for (int plane = planes - 1; plane >= 0; --plane) {
                const Word bits = row[plane * planeWords + (x >> 6)] >> (x & 63);
                const auto set =
                    hn::LoadMaskBits(kBytes, reinterpret_cast<const std::uint8_t*>(&bits));
                states = hn::Sub(hn::Add(states, states), hn::VecFromMask(kBytes, set));
            }
            hn::Store(states, kBytes, bytes + y * kBytePitch + x);
            units |= unitsNear(cellsOf(hn::Ne(states, hn::Zero(kBytes))) << (x & 31), x >> 5);
        }
        occupied[y] = units;
    }
}

void pack(const std::uint8_t* bytes, const Rect& region, const Bitmap& cells) {
    for (int plane = 0; plane < cells.planes; ++plane) {
        const auto bit = hn::Set(kBytes, static_cast<std::uint8_t>(1 << plane));
        for (Coord y = region.y; y < region.bottom(); ++y) {
            const std::uint8_t* from = bytes + y * kBytePitch;
            auto* to = reinterpret_cast<std::uint8_t*>(cells.words + plane * cells.planeWords +
                                                       y * kLineWords);
            for (Coord x = region.x, end = region.right(); x < end; x += kUnitBits) {
                UnitCells unit = 0;
                for (Coord lane = 0; lane < kUnitBits; lane += kByteLanes)
                    unit |= cellsOf(hn::TestBit(hn::Load(kBytes, from + x + lane), bit)) << lane;
                std::memcpy(to + (x >> 3), &unit, sizeof unit);
            }
        }
    }
}

/// Reads some cells round each cell of `units` as the digits of a number. The numbers of one unit
/// follow those of the last with no gap.
template <int Digits>
void readNumbers(const std::uint8_t* row, UnitSet units, const int* places, int base,
                 std::uint16_t* numbers) {
    const hn::CappedTag<std::uint16_t, kUnitBits> d;
    const hn::Rebind<std::uint8_t, decltype(d)> narrow;
    constexpr Coord kNumberLanes = hn::MaxLanes(d);
    std::array<const std::uint8_t*, Digits> digits{};
    for (int i = 0; i < Digits; ++i)
        digits[i] = row + (places[i] / 3 - 1) * kBytePitch + places[i] % 3 - 1;
    const auto times = hn::Set(d, static_cast<std::uint16_t>(base));
    for (; units != 0; units &= units - 1, numbers += kUnitBits) {
        const Coord x = std::countr_zero(units) * kUnitBits;
        for (Coord lane = 0; lane < kUnitBits; lane += kNumberLanes) {
            auto number = hn::PromoteTo(d, hn::LoadU(narrow, digits[0] + x + lane));
#pragma GCC unroll 8
            for (int i = 1; i < Digits; ++i)
                number = hn::Add(hn::Mul(number, times),
                                 hn::PromoteTo(d, hn::LoadU(narrow, digits[i] + x + lane)));
            hn::Store(number, d, numbers + lane);
        }
    }
}

/// Plain loads, which are as quick as gathers on most processors and much quicker on some. `links`
/// is null for the first stage. It may be `found`.
template <class Entry>
HWY_INLINE void fetchEntries(const Entry* table, const std::uint32_t* links,
                             const std::uint16_t* numbers, Entry* found, Coord count) {
    constexpr Coord kAtOnce = 16;
    for (Coord first = 0; first < count; first += kAtOnce) {
        if (links == nullptr) {
#pragma GCC unroll 16
            for (Coord i = 0; i < kAtOnce; ++i) found[first + i] = table[numbers[first + i]];
        } else {
#pragma GCC unroll 16
            for (Coord i = 0; i < kAtOnce; ++i)
                found[first + i] = table[links[first + i] + numbers[first + i]];
        }
    }
}

/// Takes a row through each part of the work in turn: reading cells just after they were written,
/// in pieces of another size, stalls the processor.
HWY_INLINE void lookUpRow(const std::uint8_t* row, UnitSet units, const StateLookup& lookup,
                          std::uint8_t* results) {
    constexpr std::array kByDigits{readNumbers<1>, readNumbers<2>, readNumbers<3>,
                                   readNumbers<4>, readNumbers<5>, readNumbers<6>,
                                   readNumbers<7>, readNumbers<8>, readNumbers<9>};
    HWY_ALIGN std::uint16_t numbers[kRowCells];
    std::uint32_t links[kRowCells];
    const Coord count = std::popcount(units) * kUnitBits;
    const std::uint32_t* before = nullptr;
    for (const std::vector<int>& places : lookup.stages) {
        kByDigits[places.size() - 1](row, units, places.data(), lookup.states, numbers);
        if (&places == &lookup.stages.back())
            fetchEntries(lookup.results.data(), before, numbers, results, count);
        else
            fetchEntries(lookup.links.data(), before, numbers, links, count);
        before = links;
    }
}

void lookUp(const LookupSweep& sweep, const StateLookup& lookup) {
    HWY_ALIGN std::uint8_t results[kRowCells];
    const std::uint8_t* inside = sweep.inside;
    for (Coord y = 0; y < sweep.rows; ++y) {
        UnitSet units =
            (sweep.stirred[y - 1] | sweep.stirred[y] | sweep.stirred[y + 1]) & sweep.wanted;
        if (units != 0) lookUpRow(sweep.from + y * kBytePitch, units, lookup, results);
        std::uint8_t* to = sweep.to + y * kBytePitch;
        UnitSet stirred = 0;
        for (const std::uint8_t* result = results; units != 0;
             units &= units - 1, result += kUnitBits) {
            const Coord unit = std::countr_zero(units);
            UnitCells changed = 0;
            for (Coord lane = 0; lane < kUnitBits; lane += kByteLanes) {
                const Coord x = unit * kUnitBits + lane;
                const auto next =
                    hn::And(hn::Load(kBytes, result + lane), hn::Load(kBytes, inside + x));
                changed |= cellsOf(hn::Ne(next, hn::Load(kBytes, to + x))) << lane;
                hn::Store(next, kBytes, to + x);
            }
            stirred |= unitsNear(changed, unit);
        }
        sweep.nextStirred[y] = stirred;
    }
}
