#pragma once

#include <cstdint>
#include <limits>

namespace vida {

/// The output function of SplitMix64 (Steele, Lea and Flood): a bijection that mixes well.
constexpr std::uint64_t mix64(std::uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

/// A small generator that gives the same numbers on every platform, which the standard library's
/// distributions do not.
class Random {
public:
    /// Streams of one seed are independent, so that work can be shared among any number of threads.
    explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_{mix64(mix64(seed + kGolden) + stream)} {}

    constexpr std::uint64_t next() { return mix64(state_ += kGolden); }
    /// From 0 up to but not including 1.
    constexpr double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    constexpr bool chance(double probability) { return uniform() < probability; }
    /// From 0 to `bound` - 1. The bias is at most `bound` parts in 2^32.
    constexpr std::uint32_t below(std::uint32_t bound) {
        return static_cast<std::uint32_t>((next() >> 32) * bound >> 32);
    }
    /// From `low` to `high`, inclusive.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::uint32_t>(high - low + 1)));
    }

private:
    static constexpr std::uint64_t kGolden = 0x9e3779b97f4a7c15;
    std::uint64_t state_;
};

}  // namespace vida
