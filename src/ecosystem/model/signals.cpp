#include "ecosystem/model/signals.hpp"

#include <algorithm>
#include <cmath>

namespace vida::ecosystem {
namespace {

/// Shares are counted in parts of this.
constexpr std::uint32_t kWhole = 4096;

std::uint32_t partsOf(double share) {
    return static_cast<std::uint32_t>(std::lround(share * kWhole));
}

}  // namespace

void Signals::release(Square square, int amount) {
    if (amount == 0) return;
    if (levels_.empty()) {
        tiles_ = {(grid_.width + kTile - 1) / kTile, (grid_.height + kTile - 1) / kTile,
                  grid_.wraps};
        levels_.resize(grid_.area());
        next_.resize(grid_.area());
        holds_.resize(tiles_.area());
        nextHolds_.resize(tiles_.area());
    }
    std::uint16_t& level = levels_[grid_.index(square)];
    level = static_cast<std::uint16_t>(std::min(level + amount, 0xffff));
    holds_[tiles_.index({square.x / kTile, square.y / kTile})] = 1;
}

bool Signals::nearChemical(Square tile) const {
    return holds_[tiles_.index(tile)] != 0 ||
           std::any_of(kDirections.begin(), kDirections.end(), [&](Square direction) {
               const auto neighbour = tiles_.resolve(tile + direction);
               return neighbour && holds_[tiles_.index(*neighbour)] != 0;
           });
}

bool Signals::diffuseTile(Square tile, std::uint32_t spread, std::uint32_t keep) {
    const auto within = [&](int value, int size) {
        if (value >= 0 && value < size) return value;
        return grid_.wraps ? (value + size) % size : std::clamp(value, 0, size - 1);
    };
    const int left = tile.x * kTile;
    const int right = std::min(left + kTile, grid_.width);
    std::uint32_t any = 0;
    for (int y = tile.y * kTile; y < std::min((tile.y + 1) * kTile, grid_.height); ++y) {
        const std::uint16_t* above = &levels_[grid_.index({0, within(y - 1, grid_.height)})];
        const std::uint16_t* row = &levels_[grid_.index({0, y})];
        const std::uint16_t* below = &levels_[grid_.index({0, within(y + 1, grid_.height)})];
        const auto column = [&](int x) -> std::uint32_t { return above[x] + row[x] + below[x]; };
        std::uint16_t* out = &next_[grid_.index({0, y})];
        std::uint32_t west = column(within(left - 1, grid_.width));
        std::uint32_t middle = column(left);
        for (int x = left; x < right; ++x) {
            const std::uint32_t east = column(within(x + 1, grid_.width));
            const std::uint32_t around = west + middle + east - row[x];
            const std::uint64_t mixed = 8 * (kWhole - spread) * row[x] + spread * around;
            out[x] = static_cast<std::uint16_t>(mixed * keep / (8 * kWhole * kWhole));
            any |= out[x];
            west = middle;
            middle = east;
        }
    }
    return any != 0;
}

void Signals::diffuse(double spread, double fade, ThreadPool& pool) {
    if (levels_.empty()) return;
    const auto diffuseRow = [&](std::size_t row, unsigned) {
        for (Square tile{0, static_cast<int>(row)}; tile.x < tiles_.width; ++tile.x) {
            // A tile of `next_` that holds the last turn's chemical has to be overwritten too.
            std::uint8_t& holds = nextHolds_[tiles_.index(tile)];
            if (holds != 0 || nearChemical(tile))
                holds = diffuseTile(tile, partsOf(spread), kWhole - partsOf(fade)) ? 1 : 0;
        }
    };
    pool.forEach(tiles_.height, diffuseRow);
    levels_.swap(next_);
    holds_.swap(nextHolds_);
}

}  // namespace vida::ecosystem
