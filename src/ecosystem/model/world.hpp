#pragma once

#include <span>
#include <vector>

#include "base/result.hpp"
#include "base/thread_pool.hpp"
#include "ecosystem/model/behaviour.hpp"
#include "ecosystem/model/crowds.hpp"
#include "ecosystem/model/life_cycle.hpp"
#include "ecosystem/model/state.hpp"

namespace vida::ecosystem {

/// A world of cells that move, eat, divide and evolve; docs/ecosystem.md gives the rules. One
/// thread at a time may use it. Whatever fails leaves it as it was.
class World {
public:
    /// A new world with its founders and its first food.
    static Result<World> create(const Parameters& parameters);
    /// Goes on from a state that is known to be sound.
    explicit World(State state);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const Parameters& parameters() const { return state_.parameters; }
    [[nodiscard]] std::uint64_t turn() const { return state_.turn; }
    [[nodiscard]] std::span<const Cell> cells() const { return state_.cells; }
    [[nodiscard]] bool extinct() const { return state_.cells.empty(); }
    /// Null if it is not alive. The pointer lasts until the world changes.
    [[nodiscard]] const Cell* find(CellId id) const;
    /// The cells that died or divided in the last turn.
    [[nodiscard]] std::span<const Departure> departures() const { return departures_; }

    /// One turn. The result does not depend on the number of threads.
    void step(ThreadPool& pool);

    /// A smaller world loses the food outside it, and its cells are wrapped into it.
    Status setParameters(const Parameters& parameters);
    /// Sets the energy on a square, up to kMaxFood. A square outside the world is ignored.
    void setFood(Square square, int amount);
    /// Without `energy`, the cell is as full as a founder.
    Result<CellId> addCell(Square square, int facing, const Genome& genome,
                           std::optional<int> energy = std::nullopt);

private:
    void beginTurn();
    void runPhase(int phase, ThreadPool& pool);
    void releaseSignals();
    void sortCells();
    void regrid(const Grid& grid);

    State state_;
    Senses senses_;
    std::vector<Departure> departures_;
    /// The genealogy is pruned when it grows past this.
    std::size_t genealogyLimit_ = 0;

    // Scratch, which no turn inherits from another.
    std::vector<std::uint32_t> armed_;
    SquareSet marks_;
    Crowds crowds_;
    std::vector<Cell> sorted_;
};

}  // namespace vida::ecosystem
