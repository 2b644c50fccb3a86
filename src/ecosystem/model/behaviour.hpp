#pragma once

#include <array>
#include <vector>

#include "base/random.hpp"
#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// The footprints of every level of vision and smell.
class Senses {
public:
    explicit Senses(const Parameters& parameters);

    /// The way to the nearest of `squares` that the cell sees or smells.
    [[nodiscard]] std::optional<Square> find(const SquareSet& squares, const Cell& cell) const {
        return squares.nearest(cell.square, cell.facing,
                               cones_[cell.traits[kVision] * kDirections.size() + cell.facing],
                               discs_[cell.traits[kSmell]]);
    }

private:
    std::vector<Footprint> cones_;
    std::vector<Footprint> discs_;
};

/// What a cell can perceive. None of it changes while cells act, so they can act in parallel.
struct Surroundings {
    const Parameters& parameters;
    Grid grid;
    const Senses& senses;
    const SquareSet& food;
    const SquareSet& prey;
    const Signals& signals;
};

/// One phase of one cell: it moves, turns or stays. Changes nothing but the cell.
void act(Cell& cell, const Surroundings& surroundings, Random random);

}  // namespace vida::ecosystem
