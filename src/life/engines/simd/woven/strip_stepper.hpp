#pragma once

#include "life/engines/simd/pass.hpp"
#include "life/engines/simd/prefetcher.hpp"
#include "life/engines/simd/recorder.hpp"
#include "life/engines/simd/woven/strip.hpp"

namespace vida::life::simd {

/// One thread's pipeline for strips. It goes down a strip a few rows at a time, a band, and takes
/// each band through all the generations of the pass before it reads the next.
///
/// A row's next generation replaces the row above it, so the generations share one buffer, each
/// two rows behind the one before. With a band of four rows, a to d are new and being stepped:
///
///     before        after 1 step    after 2 steps
///     gen 1         gen 1           gen 2
///     gen 1         gen 1           gen 2
///     gen 0         gen 1           gen 2
///     gen 0         gen 1           gen 2
///     gen 0  a      gen 1           gen 1
///     gen 0  b      gen 1           gen 1
///     gen 0  c      gen 0           gen 0
///     gen 0  d      gen 0           gen 0
///
/// So all but two of a step's rows have just been in the cache, however long the pass.
class StripStepper {
public:
    explicit StripStepper(const WeaveKernels& weaver) : weaver_{weaver} {}

    /// As Window::advance, for an even number of generations. If the strip's kernel keeps a steady
    /// plane, the pass is skimmed into the history; otherwise nothing is recorded.
    void advance(const Pass& pass, const Strip& strip);

private:
    void layOut(const Pass& pass, const Strip& strip);
    /// Where generation `taken` of the pass has row `y`.
    [[nodiscard]] Word* wovenRow(int taken, Coord y) const;
    /// Makes room for the band whose first finished row will be `top`.
    void rewind(const Pass& pass, Coord top);
    void takeIn(const Pass& pass, Coord top, Coord rows);
    /// Lists for fetching what a band will write to its row of tiles, and what the next will read.
    void foresee(const Pass& pass, std::span<Tile* const> tiles, Coord top, Coord bottom);
    /// Makes generation `taken` of some rows, from the one before. `from` is the row above them.
    void step(const Pass& pass, int taken, const Word* from, Word* to, Coord top, Coord rows) const;
    void keepWalls(const Rect& inside, Word* woven, Coord top, Coord rows) const;
    /// Takes the last two generations of a band, and writes it to its row of tiles.
    void finish(const Pass& pass, std::span<Tile* const> tiles, Coord top, Coord rows);
    /// One plain row, with the columns set in which two woven bands differ.
    ConstBitmap differences(const Word* a, const Word* b, Coord top, Coord rows, Word* line) const;
    void unweave(const Word* woven, int firstPlane, const Bitmap& to, Coord top, Coord rows) const;

    WeaveKernels weaver_;
    Scratch<Word> memory_;
    Recorder recorder_;
    Prefetcher prefetcher_;

    // The rest belong to the strip under way.
    const StripKernel* kernel_ = nullptr;
    Rect work_;
    Coord bandRows_ = 0;
    bool walled_ = false;
    /// The pipeline, and the row of generation 0 that its start would hold.
    Word* woven_ = nullptr;
    Coord wovenRows_ = 0;
    Coord firstRow_ = 0;
    /// The last two generations of a band, woven.
    Word* oneAgo_ = nullptr;
    Word* last_ = nullptr;
    /// Three single rows of one plane.
    Word* lines_ = nullptr;
    Word* spills_ = nullptr;
    /// A band that is not woven, with its marks in one more plane.
    Bitmap plain_;
    /// While skimming, a row of tiles that is not woven.
    struct {
        Bitmap steady;
        Bitmap oneAgo;
        Bitmap last;
    } skimmed_;
};

}  // namespace vida::life::simd
