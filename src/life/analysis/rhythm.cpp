#include "life/analysis/rhythm.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace vida::life {

/// Knuth, Morris and Pratt's failure function, over the differences from the last to the first,
/// gives the shortest period of every end of the series in one pass.
std::optional<Rhythm> findRhythm(std::span<const std::int64_t> series, std::size_t repeats,
                                 std::size_t leastLength) {
    if (series.size() < 2) return std::nullopt;
    const std::size_t last = series.size() - 1;
    const auto step = [&](std::size_t back) {
        return series[last - back] - series[last - back - 1];
    };
    std::vector<std::size_t> border(last + 1);
    std::optional<Rhythm> longest;
    for (std::size_t length = 2; length <= last; ++length) {
        std::size_t matched = border[length - 1];
        while (matched > 0 && step(matched) != step(length - 1)) matched = border[matched];
        border[length] = matched + (step(matched) == step(length - 1) ? 1 : 0);
        const std::size_t period = length - border[length];
        if (length >= leastLength && length >= repeats * period)
            longest = Rhythm{period, series[last] - series[last - period], length};
    }
    return longest;
}

bool endRecurs(std::span<const std::int64_t> series, std::size_t steps) {
    if (series.size() < steps + 2) return false;
    std::vector<std::int64_t> changes(series.size());
    std::adjacent_difference(series.begin(), series.end(), changes.begin());
    const std::span<const std::int64_t> all{changes};
    const auto earlier = all.subspan(1, all.size() - 2);
    const auto end = all.last(steps);
    return steps > 0 &&
           std::search(earlier.begin(), earlier.end(), end.begin(), end.end()) != earlier.end();
}

bool looksLinear(std::span<const std::int64_t> series) {
    const std::size_t quarter = series.size() / 4;
    const std::size_t first = series.size() - 3 * quarter;
    std::array<double, 3> means{};
    double scatter = 0;
    for (std::size_t i = first; i < series.size(); ++i) {
        means[(i - first) / quarter] +=
            static_cast<double>(series[i]) / static_cast<double>(quarter);
        scatter += static_cast<double>(std::abs(series[i] - series[i - 1])) /
                   static_cast<double>(3 * quarter);
    }
    const double earlier = means[1] - means[0];
    const double later = means[2] - means[1];
    // Under quadratic growth they differ by a third of the later one.
    return earlier + later >= -scatter &&
           std::abs(later - earlier) <= std::abs(later) / 5 + scatter;
}

}  // namespace vida::life
