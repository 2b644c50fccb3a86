#include "life/history/tile_past.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "life/history/lanes.hpp"

namespace vida::life {
namespace {

void keepCommon(TilePast::Plane& cells, const TilePast::Plane& others) {
    for (std::size_t i = 0; i < cells.size(); i += Lanes::kWords)
        (Lanes::load(&cells[i]) & Lanes::load(&others[i])).store(&cells[i]);
}

}  // namespace

bool anyAlive(const TilePast::Plane& cells) {
    for (std::size_t i = 0; i < cells.size(); i += Lanes::kWords)
        if (Lanes::load(&cells[i]).any()) return true;
    return false;
}

TilePast::TilePast(HistoryKind kind, std::uint64_t clock)
    : aged_{kind == HistoryKind::Age},
      clock_{clock},
      ring_(depthOf(kind)),
      repeating_{depthOf(kind)} {
    if (clock % kAgeSpan == 0) steady_.fill(~Word{0});
}

void TilePast::setKind(HistoryKind kind) {
    TilePast changed{kind, 0};
    for (int ago = 0; ago < std::min(std::ssize(ring_), std::ssize(changed.ring_)); ++ago)
        changed.ring_[changed.slotOf(ago)] = generation(ago);
    changed.repeating_ = 2;
    *this = std::move(changed);
}

TilePast::Plane& TilePast::push() {
    newest_ = (newest_ + 1) % ring_.size();
    return ring_[newest_];
}

TilePast::Plane TilePast::steadyAtRest() const {
    Plane steady = generation(0);
    keepCommon(steady, generation(1));
    return steady;
}

void TilePast::finish(int generations, const Plane& steady) {
    repeating_ = 2;
    clock_ += generations;
    if (!aged_) return;
    keepCommon(steady_, steady);
    if (clock_ % kAgeSpan != 0) return;
    countSpans(1);
    steady_.fill(~Word{0});
}

void TilePast::sleepUntil(std::uint64_t clock, bool skimming) {
    // It is ahead only after a pass that the engine took back, at the limit of coordinates.
    if (clock > clock_) {
        if (aged_) ageAtRest(clock);
        const std::uint64_t slept = clock - clock_;
        std::uint64_t left = skimming ? slept % 2 : slept;
        for (; left > 0 && repeating_ < std::ssize(ring_); --left, ++repeating_) {
            const Plane& repeated = generation(1);
            push() = repeated;
        }
        // The ring's length is even, so once it is full of repeats it has only to turn.
        if (left % 2 == 1) push();
    }
    clock_ = clock;
}

void TilePast::ageAtRest(std::uint64_t clock) {
    const std::uint64_t slept = clock - clock_;
    keepCommon(steady_, generation(1));
    if (slept > 1 && (clock_ + 1) % kAgeSpan != 0) keepCommon(steady_, generation(0));
    const std::uint64_t spans = clock / kAgeSpan - clock_ / kAgeSpan;
    if (spans == 0) return;
    countSpans(1);
    steady_ = steadyAtRest();
    if (spans > 1) countSpans(static_cast<int>(std::min<std::uint64_t>(spans - 1, kMostAgeSpans)));
    if (clock % kAgeSpan == 0) steady_.fill(~Word{0});
    if (clock % kAgeSpan == 1) steady_ = generation(static_cast<int>(slept % 2));
}

void TilePast::replaceNewest(const Plane& cells) {
    ring_[newest_] = cells;
    repeating_ = 2;
}

void TilePast::bridge(const Plane& cells, int spans, std::uint64_t clock) {
    if (aged_) {
        keepCommon(steady_, generation(0));
        keepCommon(steady_, cells);
        if (spans > 0) {
            countSpans(spans);
            steady_ = cells;
        }
    }
    replaceNewest(cells);
    clock_ = clock;
}

void TilePast::countSpans(int spans) {
    if (!anyAlive(steady_)) return ages_.clear();
    const auto addedBits = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(spans)));
    ages_.reserve(kAgeBits);
    ages_.resize(std::min<std::size_t>(std::max(ages_.size(), addedBits) + 1, kAgeBits));
    const std::span<Plane> planes{ages_};
    for (std::size_t i = 0; i < kWords; i += Lanes::kWords) {
        const Lanes steady = Lanes::load(&steady_[i]);
        Lanes carry;
        for (std::size_t bit = 0; bit < planes.size(); ++bit) {
            const Lanes old = Lanes::load(&planes[bit][i]) & steady;
            if ((spans >> bit & 1) != 0) {
                (old ^ steady ^ carry).store(&planes[bit][i]);
                carry = old | carry;
            } else {
                (old ^ carry).store(&planes[bit][i]);
                carry = old & carry;
            }
        }
        if (!carry.any()) continue;
        // A counter that overflows stays full.
        for (Plane& plane : planes) (Lanes::load(&plane[i]) | carry).store(&plane[i]);
    }
    while (!ages_.empty() && !anyAlive(ages_.back())) ages_.pop_back();
}

}  // namespace vida::life
