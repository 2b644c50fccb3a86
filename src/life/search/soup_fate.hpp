#pragma once

#include <cstdint>
#include <vector>

#include "life/search/object_memo.hpp"

namespace vida::life::search {

/// What became of one soup.
struct SoupFate {
    enum class End {
        /// It is proved to leave only still lifes, oscillators and escaping spaceships.
        Settled,
        /// Its population keeps climbing, as a puffer's or a replicator's does.
        Growing,
        /// It grew so large that it was given up.
        Exploded,
        Unknown
    };

    End end = End::Unknown;
    /// If it settled: an entry for each object.
    std::vector<Kind> objects;
    /// If it settled: its lifespan, or with `exact` false a generation that is no earlier.
    std::uint64_t settledBy = 0;
    bool exact = false;
};

}  // namespace vida::life::search
