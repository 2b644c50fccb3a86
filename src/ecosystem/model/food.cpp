#include "ecosystem/model/food.hpp"

#include <algorithm>
#include <cmath>

#include "ecosystem/model/chance.hpp"

namespace vida::ecosystem {
namespace {

Square anyOffsetInDisc(int radius, Random& random) {
    while (true) {
        const Square offset{random.between(-radius, radius), random.between(-radius, radius)};
        if (inDisc(offset, radius)) return offset;
    }
}

std::optional<Square> whereFoodFalls(const Grid& grid, const Parameters& parameters,
                                     Random& random) {
    if (parameters.oases == 0 || !random.chance(parameters.oasisShare))
        return anySquare(grid, random);
    const Square centre = oasisCentre(parameters, random.between(0, parameters.oases - 1));
    return grid.resolve(centre + anyOffsetInDisc(parameters.oasisRadius, random));
}

}  // namespace

void Food::set(Square square, int amount) {
    std::uint16_t& held = amounts_[grid_.index(square)];
    if ((held == 0) != (amount == 0)) squares_.set(square, amount != 0);
    total_ += amount - held;
    held = static_cast<std::uint16_t>(amount);
}

std::int64_t Food::scatter(double rate, const Parameters& parameters, Random random) {
    const std::int64_t before = total_;
    const double expected = rate * static_cast<double>(grid_.area()) / 1000;
    // The fraction of a portion becomes the chance of one more.
    const auto portions = static_cast<std::int64_t>(expected + random.uniform());
    constexpr std::int64_t kBatch = 64;
    std::vector<Square> batch;
    for (std::int64_t left = portions; left > 0; left -= kBatch) {
        batch.clear();
        for (std::int64_t portion = 0; portion < std::min(left, kBatch); ++portion)
            if (const auto square = whereFoodFalls(grid_, parameters, random))
                prefetch(batch.emplace_back(*square));
        for (const Square square : batch)
            if (at(square) < parameters.foodLimit)
                set(square, std::min(at(square) + parameters.foodPortion, parameters.foodLimit));
    }
    return total_ - before;
}

Square oasisCentre(const Parameters& parameters, int oasis) {
    Random random = Chance{parameters.seed, Purpose::Oasis}.of(oasis);
    return anySquare(Grid::of(parameters), random);
}

double foodRateAt(const Parameters& parameters, std::uint64_t turn) {
    if (parameters.seasonTurns == 0) return parameters.foodRate;
    // A triangle and not a cosine, whose last digit differs between maths libraries.
    const auto day = static_cast<int>(turn % parameters.seasonTurns);
    const double winter =
        2.0 * std::min(day, parameters.seasonTurns - day) / parameters.seasonTurns;
    return parameters.foodRate * (1 - parameters.seasonDepth * winter);
}

}  // namespace vida::ecosystem
