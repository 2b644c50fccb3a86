#pragma once

#include <cstdint>
#include <vector>

#include "life/engines/simd/program.hpp"

namespace vida::life::simd {

/// A sweep may write this many rows of nonsense below its last, and read one more.
inline constexpr Coord kOverrunRows = 2;

/// One generation of range 1 over rows of kLineWords. The pointers are to the first row wanted.
/// Words outside [firstWord, endWord) may or may not be written.
struct Sweep {
    const Word* from;
    Word* to;
    Coord rows;
    Coord firstWord;
    Coord endWord;
};

struct KernelScratch {
    Scratch<std::uint8_t> byteSums;
    Scratch<std::uint16_t> shortSums;
    Scratch<std::uint32_t> longSums;
};

/// The inner loops, compiled for one instruction set. The rows of a window start on cache lines.
struct Kernels {
    const char* name;
    void (*stepLife)(const Sweep&);
    void (*stepCounts)(const Sweep&, const CountProgram&);
    void (*stepTable)(const Sweep&, const TableProgram&);
    /// `region` starts and ends on a word, and `from` reaches one cell more than the range past it.
    void (*stepRange)(const RangeInput& from, const Bitmap& to, const Rect& region,
                      const RangeProgram&, KernelScratch&);

    // For more than two states. They work on the whole of each row that `rows` touches.
    /// Marks the cells in state 1.
    void (*markAlive)(const ConstBitmap& cells, const Bitmap& alive, const Rect& rows);
    /// Takes in `alive` what a program made of the cells, and leaves there the new marks. `from`
    /// and `to` may be the same.
    void (*age)(const ConstBitmap& from, const Bitmap& to, const Bitmap& alive, const Rect& rows,
                int states);

    /// Clears the marks of the cells that are dead, in the whole of each row that `rows` touches.
    void (*keepOccupied)(const ConstBitmap& cells, const Bitmap& marks, const Rect& rows);

    /// differenceBox, for rows of kLineWords.
    Rect (*differenceInLines)(const ConstBitmap& a, const ConstBitmap& b, const Rect& region);

    /// Counts the cells that are not dead in each square of a tile, in reading order.
    void (*countSquares)(const ConstBitmap& tile, std::uint16_t* squares);
};

/// Those that this processor can run, the fastest first.
std::vector<Kernels> supportedKernels();

}  // namespace vida::life::simd
