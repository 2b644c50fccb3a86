// Comparing generations. Part of kernels.cpp, which includes it once for each instruction set.

/// In one vector of a line, the cells to the left of `x`.
HWY_INLINE Bits cellsBefore(Coord x, Coord vector) {
    HWY_ALIGN static constexpr Coord kStarts[kLineWords]{0, 64, 128, 192, 256, 320, 384, 448};
    const hn::RebindToSigned<WordTag> d;
    const auto count = hn::Sub(hn::Set(d, x), hn::Load(d, kStarts + vector * kLanes));
    const auto one = hn::Set(d, 1);
    const auto mostBits = hn::Set(d, kWordBits - 1);
    const auto some = hn::Sub(hn::Shl(one, hn::And(count, mostBits)), one);
    const auto all = hn::VecFromMask(d, hn::Gt(count, mostBits));
    return hn::BitCast(kWords, hn::IfThenElseZero(hn::Gt(count, hn::Zero(d)), hn::Or(some, all)));
}

/// Of one plane. `region` is counted from the first word of `a` and of `b`.
HWY_INLINE Rect differenceInPlane(const Word* a, const Word* b, const Rect& region) {
    constexpr Coord kVectors = kLineWords / kLanes;
    Bits inside[kVectors];
    Bits columns[kVectors];
    for (Coord i = 0; i < kVectors; ++i) {
        inside[i] = hn::AndNot(cellsBefore(region.x, i), cellsBefore(region.right(), i));
        columns[i] = hn::Zero(kWords);
    }
    const auto addRow = [&](Coord y) HWY_ATTR {
        Bits any = hn::Zero(kWords);
#pragma GCC unroll 8
        for (Coord i = 0; i < kVectors; ++i) {
            const Coord at = y * kLineWords + i * kLanes;
            const Bits differ = hn::Xor(hn::Load(kWords, a + at), hn::Load(kWords, b + at));
            columns[i] = hn::Or(columns[i], differ);
            any = hn::OrAnd(any, differ, inside[i]);
        }
        return !hn::AllTrue(kWords, hn::Eq(any, hn::Zero(kWords)));
    };
    Coord top = region.y;
    Coord bottom = region.bottom();
    while (top < bottom && !addRow(top)) ++top;
    if (top == bottom) return {};
    while (!addRow(bottom - 1)) --bottom;
    for (Coord y = top + 1; y < bottom - 1; ++y) addRow(y);

    HWY_ALIGN Word line[kLineWords];
    for (Coord i = 0; i < kVectors; ++i)
        hn::Store(hn::And(columns[i], inside[i]), kWords, line + i * kLanes);
    Coord first = 0;
    Coord last = kLineWords - 1;
    while (line[first] == 0) ++first;
    while (line[last] == 0) --last;
    const Coord left = first * kWordBits + std::countr_zero(line[first]);
    return {left, top, (last + 1) * kWordBits - std::countl_zero(line[last]) - left, bottom - top};
}

Rect differenceInLines(const ConstBitmap& a, const ConstBitmap& b, const Rect& region) {
    Rect box;
    for (int plane = 0; plane < a.planes && !box.contains(region); ++plane) {
        const Coord start = plane * a.planeWords;
        const Rect found =
            differenceInPlane(a.words + start, b.words + start, region.from(a.origin));
        if (!found.empty()) box = box.hull(found.moved(a.origin));
    }
    return box;
}
