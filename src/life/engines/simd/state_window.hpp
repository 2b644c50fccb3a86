#pragma once

#include "life/engines/simd/many_state_kernels.hpp"
#include "life/engines/simd/pass.hpp"

namespace vida::life::simd {

/// What a Window is to other rules, this is to History, Super and tables.
class StateWindow {
public:
    /// Steps the tile's `work` into its `spare`, and fills in its `nextActivity`.
    void advance(const Pass& pass, Tile& tile);

private:
    void layOut(const Pass& pass, const Tile& tile);
    /// The cells that must be right once so many generations of the pass are taken.
    [[nodiscard]] Rect neededAfter(int taken) const { return work_.grown(generations_ - taken); }
    /// Each of these takes the whole pass, from the cells in frame 0.
    LastGenerations runGates(const Pass& pass, const GateProgram& program);
    LastGenerations runPlainHistory(const Pass& pass);
    LastGenerations runLookups(const Pass& pass, const StateLookup& lookup);

    /// Room for every plane of the cells.
    [[nodiscard]] Bitmap frame(int index) const;
    /// Room for one more plane.
    [[nodiscard]] Bitmap sparePlane(int index) const;
    /// The frame in which one of the last three generations is put, if it is not simply stepped
    /// into one. Generation 0 is in frame 0 already.
    [[nodiscard]] Bitmap frameOfLate(int generation) const;
    [[nodiscard]] LastGenerations lateFrames() const;

    const ManyStateKernels* kernels_ = nullptr;
    int generations_ = 0;
    Rect work_;
    Rect gathered_;
    Bitmap first_;
    Scratch<Word> memory_;
    Scratch<Word> slots_;
    Scratch<std::uint8_t> bytes_;
};

}  // namespace vida::life::simd
