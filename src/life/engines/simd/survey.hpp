#pragma once

#include <span>

#include "base/thread_pool.hpp"
#include "life/cells/shading.hpp"
#include "life/engines/simd/kernels.hpp"
#include "life/engines/simd/tiles.hpp"

namespace vida::life::simd {

/// Answers questions about the cells, counting only the tiles that changed since it last did.
/// Coordinates are the engine's. Everything it is given must outlive it.
class Survey {
public:
    Survey(const Tiles& tiles, const Kernels& kernels, ThreadPool& pool)
        : tiles_{tiles}, kernels_{kernels}, pool_{pool} {}

    std::uint64_t population();
    Rect bounds();
    void shade(const Viewport& viewport, std::span<Shade> shades);

private:
    /// Brings the summary of each of `chosen_` up to date.
    void count();
    void countAll();
    /// Calls `visit(const Tile&)` for each, on several threads if there are enough to pay.
    template <class Visit>
    void share(const std::vector<const Tile*>& tiles, const Visit& visit);
    void shadeFromCells(const Viewport& viewport, std::span<Shade> shades);
    void shadeFromSummaries(const Viewport& viewport, std::span<Shade> shades);

    const Tiles& tiles_;
    const Kernels& kernels_;
    ThreadPool& pool_;
    std::vector<const Tile*> chosen_;
};

}  // namespace vida::life::simd
