#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "life/history/history.hpp"

namespace vida::life {

/// The history of one rectangle of cells, as planes of a bit a cell.
///
/// It has its own clock, and may fall behind the world's. Whatever it is not told, whether a whole
/// generation or a part of one, is taken to repeat the generation two before. That is true of
/// whatever the simd engine skips, so still lifes and blinkers cost nothing to record.
class TilePast {
public:
    static constexpr Size kSize{448, 192};
    static constexpr Coord kRowWords = kSize.width / kWordBits;
    static constexpr std::size_t kWords = kRowWords * kSize.height;
    using Plane = std::array<Word, kWords>;

    /// Dead until `clock`, which counts generations from the start of some span.
    TilePast(HistoryKind kind, std::uint64_t clock);
    /// Keeps the generations that the new kind can use, and starts the clock again from 0.
    void setKind(HistoryKind kind);

    [[nodiscard]] const Plane& generation(int ago) const {
        // The planes of a tile at rest are copies of two, and reading only those spares the cache.
        return ring_[slotOf(ago < repeating_ ? ago % 2 : ago)];
    }
    /// The age counter, lowest bit first. Planes that would be all 0 are left off the end.
    [[nodiscard]] std::span<const Plane> ages() const { return ages_; }

    /// Catches up with the world. With `skimming`, only the last two generations come out right.
    void sleepUntil(std::uint64_t clock, bool skimming);
    /// Adds a generation. `write(Plane&)` fills in the part that is new, or the `whole`.
    template <class Write>
    void add(bool whole, const Write& write) {
        const Plane& repeated = generation(1);
        Plane& newest = push();
        if (!whole) newest = repeated;
        write(newest);
        finish(1, newest);
    }
    /// Under Age, adds an even number of generations within one span, in place of the last two,
    /// which need not be written if the next generation is sure to be added whole.
    /// `write(steady, beforeLast, last)` is as for `add`; `steady` is what lived through them all.
    template <class Write>
    void skim(int generations, bool whole, const Write& write) {
        Plane steady;
        if (!whole) steady = steadyAtRest();
        write(steady, ring_[slotOf(1)], ring_[slotOf(0)]);
        finish(generations, steady);
    }
    void replaceNewest(const Plane& cells);
    /// As History::bridge. The clock moves to `clock`.
    void bridge(const Plane& cells, int spans, std::uint64_t clock);

private:
    [[nodiscard]] std::size_t slotOf(int ago) const {
        return (newest_ + ring_.size() - ago) % ring_.size();
    }
    Plane& push();
    [[nodiscard]] Plane steadyAtRest() const;
    void finish(int generations, const Plane& steady);
    void ageAtRest(std::uint64_t clock);
    /// Adds to the counters of the cells in `steady_`, and clears the others.
    void countSpans(int spans);

    bool aged_ = false;
    std::uint64_t clock_;
    std::vector<Plane> ring_;
    std::size_t newest_ = 0;
    /// How many of the newest generations are known to alternate.
    int repeating_;
    /// The cells that have been alive throughout the present span so far.
    Plane steady_{};
    std::vector<Plane> ages_;
};

/// Whether any bit is set.
bool anyAlive(const TilePast::Plane& cells);

}  // namespace vida::life
