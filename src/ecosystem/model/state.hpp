#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ecosystem/model/cell.hpp"
#include "ecosystem/model/food.hpp"
#include "ecosystem/model/signals.hpp"

namespace vida::ecosystem {

/// Running totals since the world began.
struct Totals {
    std::uint64_t births = 0;
    std::array<std::uint64_t, kDeathNames.size()> deaths{};
    std::uint64_t cellTurns = 0;
    /// The ledger: `initial + added - spent` is what the cells and the food hold.
    std::int64_t initial = 0;
    std::int64_t added = 0;
    std::int64_t spent = 0;
};

/// A cell that has divided.
struct Ancestor {
    CellId id = 0;
    /// The other parent of its children, or 0 after mitosis.
    CellId mate = 0;
    std::uint64_t dividedAt = 0;
    Genome genome{};
    /// Lower than its own place in the genealogy.
    std::uint32_t parent = kNoAncestor;
};

/// A family that grew large enough to be named. Lineage 0 is everyone else.
struct Lineage {
    /// The lineage that it came from, which has a lower index.
    std::uint32_t parent = 0;
    std::uint64_t namedAt = 0;
    /// The commonest level of each gene when it was named.
    Traits traits{};
};

struct LineageSize {
    std::uint32_t lineage = 0;
    std::uint32_t cells = 0;
};

/// The statistics of one moment.
struct Statistics {
    std::uint64_t turn = 0;
    std::uint32_t population = 0;
    std::int64_t food = 0;
    std::int64_t reserves = 0;
    Totals totals;
    /// Cells by gene and expressed level.
    std::array<std::array<std::uint32_t, kLevelCount>, kGeneCount> expressed{};
    /// Alleles by gene, level, and 1 if dominant.
    std::array<std::array<std::array<std::uint32_t, 2>, kLevelCount>, kGeneCount> alleles{};
    /// The living ones, in order.
    std::vector<LineageSize> lineages;

    /// These are 0 when no cell is left.
    [[nodiscard]] double meanLevel(Gene gene) const;
    [[nodiscard]] double expressedShare(Gene gene, int level) const;
    [[nodiscard]] double alleleFrequency(Gene gene, int level) const;
};

/// Everything that a save holds.
struct State {
    Parameters parameters;
    std::uint64_t turn = 0;
    CellId nextId = 1;
    Totals totals;
    /// Their order is part of the state: it settles who picks a partner first.
    std::vector<Cell> cells;
    Food food;
    Signals signals;
    std::vector<Ancestor> genealogy;
    std::vector<Lineage> lineages{Lineage{}};
    /// A sample every `historyStep` turns. The step doubles whenever there are too many.
    std::vector<Statistics> history;
    std::uint64_t historyStep = 1;

    [[nodiscard]] Grid grid() const { return Grid::of(parameters); }
};

}  // namespace vida::ecosystem
