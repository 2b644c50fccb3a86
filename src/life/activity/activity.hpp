#pragma once

#include <cstdint>

namespace vida::life {

/// How much a block's cells have been changing. 4096 is one in 16, all the time.
struct Activity {
    /// Over the last few generations.
    std::uint16_t flame = 0;
    /// The highest that the flame has been, fading over a few hundred.
    std::uint16_t embers = 0;

    friend bool operator==(const Activity&, const Activity&) = default;
};

}  // namespace vida::life
