#pragma once

#include "life/engines/simd/kernels.hpp"
#include "life/engines/simd/surface.hpp"
#include "life/engines/simd/tiles.hpp"

namespace vida::life {
class TiledHistory;
}

namespace vida::life::simd {

/// What all the threads of a pass share.
struct Pass {
    const Surface& surface;
    const Tiles& tiles;
    const Kernels& kernels;
    const Programs& programs;
    /// 1, or at range 1 an even number. For a window it is at most kUnitBits.
    int generations;
    bool startsOdd;
    /// Off, all that is stepped counts as changed.
    bool skipping;
    /// Where the generations are recorded, or null.
    TiledHistory* history;
};

/// The end of a pass, in bitmaps of one layout. A pass of one generation has no `twoAgo`.
struct LastGenerations {
    ConstBitmap twoAgo;
    ConstBitmap oneAgo;
    ConstBitmap last;
};

/// Replaces the rows of `frame` that `region` touches with what is seen there, across any edge.
/// Cells to either side of `region` are left dead.
void gatherCells(const Pass& pass, const Rect& region, const Bitmap& frame);

/// Makes a tile's `spare` equal to its cells outside its `work`, which is then to be written.
void prepareSpare(Tile& tile);
/// Fills in a tile's `nextActivity` from what differs within its `work`, once `spare` is written.
void noteActivity(const Pass& pass, Tile& tile, const Activity& found);
/// Does all of that for a tile whose `work` has been stepped in one piece.
void writeBack(const Pass& pass, Tile& tile, const LastGenerations& cells);

}  // namespace vida::life::simd
