#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace vida::life {

/// The end of a series in which each value is `growth` more than the one `period` before.
struct Rhythm {
    std::size_t period = 0;
    std::int64_t growth = 0;
    /// How many steps of the series it covers.
    std::size_t length = 0;
};

/// The longest such end that holds `repeats` whole periods and at least `leastLength` steps.
std::optional<Rhythm> findRhythm(std::span<const std::int64_t> series, std::size_t repeats,
                                 std::size_t leastLength);

/// Whether the last `steps` differences of the series also occur earlier in it.
bool endRecurs(std::span<const std::int64_t> series, std::size_t steps);

/// Whether the last three quarters of a series are level or climb in a straight line, as far as
/// their scatter lets one tell. It must have at least four values.
bool looksLinear(std::span<const std::int64_t> series);

}  // namespace vida::life
