#include "weasel/model/rare_events.hpp"

#include <cassert>
#include <limits>

namespace vida::weasel {

RareEvents::RareEvents(double probability, std::size_t maxPlaces) : noneIn_(maxPlaces + 1) {
    assert(probability >= 0 && probability <= 1);
    assert(maxPlaces <= std::numeric_limits<std::uint16_t>::max());
    double chance = 0x1p63;
    for (std::uint64_t& scaled : noneIn_) {
        scaled = static_cast<std::uint64_t>(chance);
        chance *= 1 - probability;
    }
    std::uint16_t gap = 0;
    for (std::uint64_t top = shortestGap_.size(); top > 0; --top) {
        const std::uint64_t largestDraw = (top << (63 - kGuideBits)) - 1;
        while (gap < maxPlaces && largestDraw < noneIn_[gap + 1U]) ++gap;
        shortestGap_[top - 1] = gap;
    }
}

}  // namespace vida::weasel
