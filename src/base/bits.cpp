#include "base/bits.hpp"

#include <algorithm>

namespace vida {
namespace {

void copyWithinWord(RowPairs pairs, Coord fromX, Coord toX, Coord width) {
    const Coord down = fromX % kWordBits;
    const Coord up = toX % kWordBits;
    const Word mask = lowBits(width) << up;
    const bool straddles = down + width > kWordBits;
    const Word* in = pairs.from + fromX / kWordBits;
    Word* out = pairs.to + toX / kWordBits;
    for (Coord y = 0; y < pairs.rows; ++y) {
        Word bits = in[y * pairs.fromWords] >> down;
        if (straddles) bits |= in[y * pairs.fromWords + 1] << (kWordBits - down);
        Word& word = out[y * pairs.toWords];
        word = (word & ~mask) | (bits << up & mask);
    }
}

void copyWords(RowPairs pairs, Coord fromX, Coord firstWord, Coord words) {
    const Coord down = fromX % kWordBits;
    for (Coord y = 0; y < pairs.rows; ++y) {
        const Word* in = pairs.from + y * pairs.fromWords + fromX / kWordBits;
        Word* out = pairs.to + y * pairs.toWords + firstWord;
        if (down == 0) {
            std::copy_n(in, words, out);
            continue;
        }
        for (Coord i = 0; i < words; ++i) out[i] = in[i] >> down | in[i + 1] << (kWordBits - down);
    }
}

}  // namespace

void RowPairs::copy(Coord fromX, Coord toX, Coord width) const {
    if (width <= 0) return;
    const Coord head = std::min(width, kWordBits - toX % kWordBits);
    const Coord words = (width - head) / kWordBits;
    const Coord done = head + words * kWordBits;
    copyWithinWord(*this, fromX, toX, head);
    if (words > 0) copyWords(*this, fromX + head, (toX + head) / kWordBits, words);
    if (done < width) copyWithinWord(*this, fromX + done, toX + done, width - done);
}

void fillBits(Word* row, Coord start, Coord count, bool value) {
    while (count > 0) {
        const Coord shift = start % kWordBits;
        const Coord taken = std::min(count, kWordBits - shift);
        const Word mask = lowBits(taken) << shift;
        Word& word = row[start / kWordBits];
        word = value ? word | mask : word & ~mask;
        start += taken;
        count -= taken;
    }
}

}  // namespace vida
