#pragma once

#include <array>
#include <span>
#include <vector>

#include "life/engines/simd/kernels.hpp"
#include "life/engines/simd/tiles.hpp"
#include "life/history/tiled_history.hpp"

namespace vida::life::simd {

/// Copies the generations of a pass from one thread's window into a history, while they are still
/// in the cache. Only the tiles' `work` is copied: the history knows that the rest repeats.
class Recorder {
public:
    /// One generation in the window: every plane of the cells, and the marks of those in state 1.
    struct Generation {
        ConstBitmap cells;
        ConstBitmap alive;
    };

    /// Starts on a group of tiles, whose `work` lies within `work`. Returns whether the history
    /// keeps any of them; if not, nothing more need be called.
    bool begin(TiledHistory& history, const Kernels& kernels, std::span<Tile* const> group,
               const Rect& work, const Bitmap& layout, int generations);
    /// After each generation of the pass.
    void take(const Generation& generation);
    /// After the last, once the tiles have their `nextActivity`.
    void finish(const Generation& beforeLast, const Generation& last);
    /// In place of all three, for a pass that is skimmed and whose stepper has kept `steady`: the
    /// cells that lived through it. The bitmaps have rows of one length, on cache lines.
    void skim(TiledHistory& history, const Kernels& kernels, std::span<Tile* const> group,
              int generations, const Bitmap& steady, const ConstBitmap& beforeLast,
              const ConstBitmap& last);

private:
    /// The cells that the history counts as alive. Several planes are merged into `room`.
    ConstBitmap livingCells(const Generation& generation, const Bitmap& room);
    void fillRows(const Bitmap& plane) const;

    struct KeptTile {
        const Tile* tile;
        TilePast* past;
    };

    const Kernels* kernels_ = nullptr;
    std::vector<KeptTile> kept_;
    Rect work_;
    int generations_ = 0;
    bool dyingCellsLive_ = false;
    bool skimming_ = false;
    Scratch<Word> memory_;
    /// While skimming, the cells that have lived through the pass so far.
    Bitmap steady_;
    std::array<Bitmap, 2> merged_;
};

}  // namespace vida::life::simd
