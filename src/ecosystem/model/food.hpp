#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "ecosystem/model/prefetch.hpp"
#include "ecosystem/model/square_set.hpp"

namespace vida::ecosystem {

/// The energy that lies on each square.
class Food {
public:
    Food() = default;
    explicit Food(const Grid& grid) : grid_{grid}, amounts_(grid.area()), squares_{grid} {}

    [[nodiscard]] int at(Square square) const { return amounts_[grid_.index(square)]; }
    [[nodiscard]] std::int64_t total() const { return total_; }
    /// Row by row.
    [[nodiscard]] std::span<const std::uint16_t> amounts() const { return amounts_; }
    /// Those that hold any.
    [[nodiscard]] const SquareSet& squares() const { return squares_; }

    void prefetch(Square square) const { ecosystem::prefetch(&amounts_[grid_.index(square)]); }

    /// `amount` is from 0 to kMaxFood. The caller keeps the ledger.
    void set(Square square, int amount);

    /// Drops `rate` portions on every 1,000 squares, and returns the energy that this added.
    std::int64_t scatter(double rate, const Parameters& parameters, Random random);

private:
    Grid grid_;
    std::vector<std::uint16_t> amounts_;
    SquareSet squares_;
    std::int64_t total_ = 0;
};

Square oasisCentre(const Parameters& parameters, int oasis);

/// `food.rate` as the season of this turn leaves it. The year starts at midsummer.
double foodRateAt(const Parameters& parameters, std::uint64_t turn);

}  // namespace vida::ecosystem
