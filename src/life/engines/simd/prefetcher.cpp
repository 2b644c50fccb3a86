#include "life/engines/simd/prefetcher.hpp"

#include <hwy/cache_control.h>
#include <algorithm>

namespace vida::life::simd {

void Prefetcher::clear() {
    runs_.clear();
    words_ = 0;
}

void Prefetcher::add(const TileCells& cells, const Rect& rows) {
    const Rect part = rows.intersection(cells.held()).from(cells.held().corner());
    if (!cells.whole() || part.empty()) return;
    const Field& bits = cells.bits();
    for (int plane = 0; plane < bits.planes(); ++plane) {
        runs_.emplace_back(bits.row(part.y, plane), bits.row(part.bottom(), plane));
        words_ += std::ssize(runs_.back());
    }
}

void Prefetcher::fetchShare(int turns) {
    for (Coord share = ceilDiv(words_, Coord{turns}); share > 0;) {
        std::span<const Word>& run = runs_.back();
        const Coord taken = std::min(share, std::ssize(run));
        for (Coord word = 0; word < taken; word += kLineWords) hwy::Prefetch(&run[word]);
        hwy::Prefetch(&run[taken - 1]);  // A run need not start on a line.
        run = run.subspan(taken);
        if (run.empty()) runs_.pop_back();
        share -= taken;
        words_ -= taken;
    }
}

}  // namespace vida::life::simd
