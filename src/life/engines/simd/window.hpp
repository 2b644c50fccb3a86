#pragma once

#include <array>
#include <span>

#include "life/engines/simd/pass.hpp"
#include "life/engines/simd/prefetcher.hpp"
#include "life/engines/simd/recorder.hpp"
#include "life/engines/simd/state_window.hpp"

namespace vida::life::simd {

/// Kills the line of cells just outside `inside`, where it crosses `region`. Nothing of range 1 can
/// be seen through it.
void keepWalls(const Bitmap& alive, const Rect& region, const Rect& inside);

/// One generation of `region` at range 1, between two planes of one layout. Their rows are
/// kLineWords long, and have room for what a Sweep reads and writes round the region.
void stepPlane(const Kernels& kernels, const Program& program, const ConstBitmap& from,
               const Bitmap& to, const Rect& region);

/// One thread's copy of a piece of the world, with enough margin to step it alone.
class Window {
public:
    /// Steps the `work` of each tile into its `spare`, and fills in its `nextActivity`. At range 1
    /// a group is a single tile. Meanwhile `ahead`, unless null, is fetched into the cache.
    void advance(const Pass& pass, std::span<Tile* const> group, const Tile* ahead);

private:
    /// Lays out the memory, and returns the rectangle that must be gathered to step `work`.
    Rect layOut(const Pass& pass, const Tile& first, const Rect& work);
    void gather(const Pass& pass, const Rect& region);
    /// Prepares to step only the rows near life, if that saves much, and returns those that have
    /// any.
    Rect narrow(const Rect& gathered);
    /// Outside `moving`, the next generation must be in its frame already: it is dead, or repeats
    /// the one two before.
    void stepAll(const Pass& pass, Rect work, Rect moving, bool records);
    void step(const Pass& pass, int from, const Rect& region);
    /// Whether, so many generations in, it narrows the rest of the pass to what is still restless.
    [[nodiscard]] bool looksAt(const Pass& pass, int generation) const;
    void chooseFrames(const Pass& pass);

    /// Where the cells are, and which of them are in state 1, so many generations into the pass.
    /// The last three generations of the cells are kept.
    [[nodiscard]] Bitmap cellsAt(int generation) const;
    [[nodiscard]] Bitmap aliveAt(int generation) const;
    [[nodiscard]] Recorder::Generation generationAt(int generation) const {
        return {cellsAt(generation), aliveAt(generation)};
    }

    Scratch<Word> memory_;
    KernelScratch scratch_;
    Recorder recorder_;
    Prefetcher prefetcher_;
    StateWindow manyStates_;
    /// The first of three frames; two single planes for `aliveAt` follow them.
    Bitmap frame_;
    bool looks_ = false;
    /// Which of the three holds each generation of the pass.
    std::array<std::uint8_t, kUnitBits + 1> frames_{};
};

}  // namespace vida::life::simd
