#pragma once

#include <cstdint>
#include <string_view>

#include "life/engines/simd/state_program.hpp"

namespace vida::life::simd {

/// Rows of a window, from the first that is wanted. A window's planes are `planeWords` apart.
struct GateSweep {
    const Word* from;
    /// StateCircuit::Lives, if the program reads it.
    const Word* lives;
    Word* to;
    Coord planeWords;
    Coord rows;
    /// Room for the program's slots, on a cache line.
    Word* slots;
};

/// A row of a window as a byte a cell, with a cache line to spare before the next.
inline constexpr Coord kBytePitch = kLineWords * kWordBits + 64;

/// A bit for each unit (kUnitBits cells) of a row of a window.
using UnitSet = std::uint32_t;

/// One generation of a StateLookup, on bytes. Pointers are to the first row wanted.
struct LookupSweep {
    const std::uint8_t* from;
    /// Holds the generation before `from`.
    std::uint8_t* to;
    Coord rows;
    /// No other units are stepped.
    UnitSet wanted;
    /// For each row, the units in or beside which `from` differs from two generations before it.
    /// Only those, and the ones above and below, need stepping: `to` is right for the rest.
    const UnitSet* stirred;
    /// The same for the new generation.
    UnitSet* nextStirred;
    /// A row with 255 inside the walls and 0 outside.
    const std::uint8_t* inside;
};

/// The inner loops for History, Super and tables, compiled for one instruction set.
struct ManyStateKernels {
    std::string_view name;
    void (*runGates)(const GateSweep&, const GateProgram&);

    // For History away from walls. They work on `words` words of each plane.
    /// Whether any cell is in state 6 or above.
    bool (*anyWallOrHigher)(const Word* cells, int planes, Coord planeWords, Coord words);
    /// Adds to `flipped` the cells in which `a` or `b` differs from `first`.
    void (*noteFlips)(const Word* first, const Word* a, const Word* b, Word* flipped, Coord words);
    /// The three planes of the cells that began as `first`, given which are alive now and which
    /// have been born or have died before now.
    void (*settleHistory)(const Word* first, const Word* alive, const Word* flipped, Word* to,
                          Coord planeWords, Coord words);

    /// These two convert `region`, which is a whole number of units wide and counted from the
    /// window's corner, as are `cells` and `bytes`. `unpack` notes for each row which units are in
    /// or beside a cell that is not 0.
    void (*unpack)(const ConstBitmap& cells, const Rect& region, std::uint8_t* bytes,
                   UnitSet* occupied);
    void (*pack)(const std::uint8_t* bytes, const Rect& region, const Bitmap& cells);
    void (*lookUp)(const LookupSweep&, const StateLookup&);
};

/// For the instruction set of this name, which is that of one of `supportedKernels()`.
const ManyStateKernels& manyStateKernels(std::string_view instructionSet);

}  // namespace vida::life::simd
