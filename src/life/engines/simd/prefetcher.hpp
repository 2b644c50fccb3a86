#pragma once

#include <span>
#include <vector>

#include "life/engines/simd/tile_cells.hpp"

namespace vida::life::simd {

/// Fetches cells into the cache before they are copied, a share between one generation and the
/// next. A tile's rows are too short for the processor to foresee them, and a copy that has to wait
/// for memory takes several times as long.
class Prefetcher {
public:
    /// Forgets what was added, whether or not it was fetched.
    void clear();
    /// Adds the whole of each row of `cells` that `rows` touches. They must not be given up or
    /// resized before the next `clear`.
    void add(const TileCells& cells, const Rect& rows);
    [[nodiscard]] bool done() const { return words_ == 0; }
    /// Fetches an even share of what is left, if `turns` calls remain, this one included.
    void fetchShare(int turns);

private:
    /// What is left of each plane's rows. The last is fetched first.
    std::vector<std::span<const Word>> runs_;
    Coord words_ = 0;
};

}  // namespace vida::life::simd
