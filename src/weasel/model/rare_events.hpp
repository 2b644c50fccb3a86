#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/random.hpp"

namespace vida::weasel {

/// Picks each of a row of places with one probability. It draws the gaps between the picks, so the
/// cost follows the number picked, and it reads them from a table, so no platform's logarithm can
/// change what a seed gives.
class RareEvents {
public:
    RareEvents(double probability, std::size_t maxPlaces);

    /// Calls `visit(place)` for each pick, in order. `places` is at most `maxPlaces`.
    template <class Visit>
    void forEach(std::size_t places, Random& random, Visit visit) const {
        for (std::size_t place = 0;; ++place) {
            const std::uint64_t draw = random.next() >> 1;
            if (draw < noneIn_[places - place]) return;
            std::size_t gap = shortestGap_[draw >> (63 - kGuideBits)];
            while (draw < noneIn_[gap + 1]) ++gap;
            place += gap;
            visit(place);
        }
    }

private:
    static constexpr int kGuideBits = 11;

    std::vector<std::uint64_t> noneIn_;  // The chance of no pick in so many places, times 2^63.
    std::array<std::uint16_t, 1 << kGuideBits> shortestGap_{};  // By the top bits of a draw.
};

}  // namespace vida::weasel
