#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/thread_pool.hpp"
#include "ecosystem/model/grid.hpp"

namespace vida::ecosystem {

/// The chemical on each square. It takes no memory until some is released, and time only in the
/// tiles that hold some.
class Signals {
public:
    Signals() = default;
    explicit Signals(const Grid& grid) : grid_{grid} {}

    [[nodiscard]] int at(Square square) const {
        return levels_.empty() ? 0 : levels_[grid_.index(square)];
    }
    /// Row by row, or empty if none was ever released.
    [[nodiscard]] std::span<const std::uint16_t> levels() const { return levels_; }

    /// A square holds at most 65,535.
    void release(Square square, int amount);
    /// One turn of spreading and fading. Walls reflect the chemical.
    void diffuse(double spread, double fade, ThreadPool& pool);

private:
    static constexpr int kTile = 32;

    [[nodiscard]] bool nearChemical(Square tile) const;
    /// Writes the tile into `next_`, and returns whether any is left in it.
    bool diffuseTile(Square tile, std::uint32_t spread, std::uint32_t keep);

    Grid grid_;
    Grid tiles_;
    std::vector<std::uint16_t> levels_;
    std::vector<std::uint16_t> next_;
    /// For each tile, whether it may hold any, in `levels_` and in `next_`.
    std::vector<std::uint8_t> holds_;
    std::vector<std::uint8_t> nextHolds_;
};

}  // namespace vida::ecosystem
