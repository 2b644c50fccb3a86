#pragma once

// A woven row deals its cells out to a few vectors, its phases, as cards are dealt. With 4 phases:
//
//     plain   0 1 2 3 4 5 6 7 8 9 a b        woven   phase 0:  0 4 8
//                                                    phase 1:  1 5 9
//                                                    phase 2:  2 6 a
//                                                    phase 3:  3 7 b
//
// A cell's neighbours to the west and east are then the same bit of the phases beside its own, and
// only the first and the last phase need a shift to find theirs.

#include <vector>

#include "base/bits.hpp"

namespace vida::life::simd {

inline constexpr int kMostPhases = 16;

/// How one plane of a row is woven.
struct Weave {
    /// A power of two, up to kMostPhases.
    int phases;
    /// 4 or 8.
    Coord phaseWords;

    [[nodiscard]] Coord words() const { return phases * phaseWords; }
    [[nodiscard]] Coord cells() const { return words() * kWordBits; }
};

/// The loops round a generated kernel, compiled for one instruction set. Rows start on cache lines.
struct WeaveKernels {
    const char* name;
    void (*weave)(Weave, const RowPairs& plainToWoven);
    void (*unweave)(Weave, const RowPairs& wovenToPlain);
    /// Sets the bits of `line` in which any of `rows` rows of `a` and `b` differ.
    void (*markDifferences)(Weave, const Word* a, const Word* b, Coord rows, Coord rowWords,
                            Word* line);
};

/// Those that this processor can run, the fastest first.
std::vector<WeaveKernels> supportedWeaveKernels();

}  // namespace vida::life::simd
