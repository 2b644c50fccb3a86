#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace vida {

/// An exact natural number of any size: a generation or a population. Below 2^64 it never
/// allocates.
class Count {
public:
    Count() = default;
    Count(std::uint64_t value) : small_{value} {}

    /// Reads `1000000`, `1e9`, `2.5e3` or `2^40`.
    static Result<Count> parse(std::string_view text);

    [[nodiscard]] std::string toString() const;
    [[nodiscard]] double toDouble() const;
    /// Nothing if it needs more than 64 bits.
    [[nodiscard]] std::optional<std::uint64_t> toUint64() const;
    /// The smaller of this and `limit`.
    [[nodiscard]] std::uint64_t atMost(std::uint64_t limit) const;
    [[nodiscard]] bool isZero() const { return !big_ && small_ == 0; }
    [[nodiscard]] bool isOdd() const { return bit(0); }
    [[nodiscard]] bool bit(unsigned index) const;
    [[nodiscard]] unsigned bitWidth() const;

    friend Count operator+(const Count& a, const Count& b);
    /// Requires a >= b.
    friend Count operator-(const Count& a, const Count& b);
    friend Count operator*(const Count& a, const Count& b);
    friend Count operator/(const Count& a, const Count& b);
    friend Count operator%(const Count& a, const Count& b);
    friend Count operator<<(const Count& a, unsigned bits);
    Count& operator+=(const Count& other) { return *this = *this + other; }
    Count& operator-=(const Count& other) { return *this = *this - other; }
    friend std::strong_ordering operator<=>(const Count& a, const Count& b);
    friend bool operator==(const Count& a, const Count& b) { return std::is_eq(a <=> b); }

private:
    struct Big;
    explicit Count(Big value);
    [[nodiscard]] Big widened() const;

    std::uint64_t small_ = 0;
    std::shared_ptr<const Big> big_;  // Set exactly when the value is 2^64 or more.
};

}  // namespace vida
