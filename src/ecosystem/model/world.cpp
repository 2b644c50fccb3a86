#include "ecosystem/model/world.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ecosystem/model/chance.hpp"
#include "ecosystem/model/descent.hpp"
#include "ecosystem/model/encounters.hpp"
#include "ecosystem/model/heredity.hpp"
#include "ecosystem/model/parameter_table.hpp"
#include "ecosystem/model/statistics.hpp"

namespace vida::ecosystem {
namespace {

constexpr std::size_t kCellsPerJob = 2048;
constexpr std::size_t kLookAhead = 12;
constexpr std::uint64_t kTurnsBetweenSorts = 16;
constexpr std::uint64_t kTurnsBetweenNamings = 32;

template <class Job>
void forEachIndex(std::size_t count, ThreadPool& pool, Job job) {
    pool.forEach((count + kCellsPerJob - 1) / kCellsPerJob, [&](std::size_t chunk, unsigned) {
        const std::size_t end = std::min(count, (chunk + 1) * kCellsPerJob);
        for (std::size_t index = chunk * kCellsPerJob; index < end; ++index) job(index);
    });
}

}  // namespace

World::World(State state)
    : state_{std::move(state)}, senses_{state_.parameters}, marks_{state_.grid()} {}

Result<World> World::create(const Parameters& parameters) {
    VIDA_CHECK(validate(parameters));
    const Grid grid = Grid::of(parameters);
    World world{State{.parameters = parameters, .food = Food{grid}, .signals = Signals{grid}}};
    State& state = world.state_;
    const Chance chance{parameters.seed, Purpose::Founding};
    state.totals.added = state.food.scatter(parameters.foodAtStart, parameters, chance.of(0));
    state.cells.reserve(parameters.founders);
    for (int founder = 1; founder <= parameters.founders; ++founder) {
        Random random = chance.of(founder);
        const Square square = anySquare(grid, random);
        const int facing = random.between(0, 7);
        VIDA_CHECK(world.addCell(square, facing, founderGenome(parameters, random)));
    }
    state.totals.initial = std::exchange(state.totals.added, 0);
    recordHistory(state);
    return world;
}

const Cell* World::find(CellId id) const {
    const auto found = std::find_if(state_.cells.begin(), state_.cells.end(),
                                    [&](const Cell& cell) { return cell.id == id; });
    return found == state_.cells.end() ? nullptr : &*found;
}

void World::step(ThreadPool& pool) {
    const Parameters& rules = state_.parameters;
    if (state_.turn % kTurnsBetweenSorts == 0) sortCells();
    beginTurn();
    for (int phase = 0; phase < rules.phases; ++phase) runPhase(phase, pool);
    if (rules.cooperation) shareMeals(state_, crowds_);
    if (rules.signals) {
        releaseSignals();
        state_.signals.diffuse(rules.signalSpread, rules.signalFade, pool);
    }
    departures_.clear();
    dieAndDivide(state_, crowds_, departures_);

    ++state_.turn;
    if (state_.turn % kTurnsBetweenNamings == 0) nameLineages(state_);
    if (state_.genealogy.size() > genealogyLimit_) {
        pruneGenealogy(state_);
        genealogyLimit_ = 2 * state_.genealogy.size() + state_.cells.size();
    }
    recordHistory(state_);
}

void World::beginTurn() {
    const Parameters& rules = state_.parameters;
    state_.totals.added +=
        state_.food.scatter(foodRateAt(rules, state_.turn), rules,
                            Chance{rules.seed, Purpose::Food, state_.turn}.of(0));
    state_.totals.cellTurns += state_.cells.size();
    armed_.clear();
    for (std::uint32_t index = 0; index < state_.cells.size(); ++index) {
        Cell& cell = state_.cells[index];
        const int upkeep = rules.upkeep(cell.traits);
        cell.energy -= upkeep;
        state_.totals.spent += upkeep;
        cell.meals = 0;
        cell.travel = {};
        cell.facingBefore = cell.facing;
        cell.wounded = false;
        if (cell.armed()) armed_.push_back(index);
    }
}

void World::runPhase(int phase, ThreadPool& pool) {
    const Parameters& rules = state_.parameters;
    std::vector<Cell>& cells = state_.cells;
    const Surroundings around{rules,  state_.grid(), senses_, state_.food.squares(),
                              marks_, state_.signals};
    const Chance acting{rules.seed, Purpose::Acting, state_.turn, phase};
    forEachIndex(cells.size(), pool, [&](std::size_t index) {
        Cell& cell = cells[index];
        if (!cell.hunts(rules)) act(cell, around, acting.of(cell.id));
    });
    if (rules.hunting && !armed_.empty()) {
        // Hunters act second, or they would always land where their prey had been.
        marks_.clear();
        for (const Cell& cell : cells)
            if (!cell.armed()) marks_.set(cell.square, true);
        forEachIndex(armed_.size(), pool, [&](std::size_t index) {
            Cell& cell = cells[armed_[index]];
            act(cell, around, acting.of(cell.id));
        });
    }

    // Something can happen only where there is food or an attacker.
    if (!armed_.empty()) marks_.clear();
    for (const std::uint32_t index : armed_) marks_.set(cells[index].square, true);
    crowds_.gather(around.grid, cells, [&](const Cell& cell) {
        return around.food.contains(cell.square) ||
               (!armed_.empty() && marks_.contains(cell.square));
    });
    const Chance attacking{rules.seed, Purpose::Attacking, state_.turn, phase};
    const std::span<const Crowds::Crowd> crowds = crowds_.all();
    for (std::size_t index = 0; index < crowds.size(); ++index) {
        const Crowds::Crowd& later = crowds[std::min(index + kLookAhead, crowds.size() - 1)];
        state_.food.prefetch(later.square);
        prefetch(&cells[later.members.front()].traits);
        prefetch(&cells[later.members.front()].meals);
        fightAndEat(state_, crowds[index], attacking);
    }
}

void World::releaseSignals() {
    const Parameters& rules = state_.parameters;
    for (Cell& cell : state_.cells) {
        const int amount = rules.releaseAlways + (cell.meals > 0 ? rules.releaseEating : 0);
        if (amount == 0) continue;
        state_.signals.release(cell.square, amount);
        cell.energy -= rules.releaseCost;
        state_.totals.spent += rules.releaseCost;
    }
}

/// A counting sort by tile, so that cells close in memory read food that is close in memory.
void World::sortCells() {
    constexpr int kTile = 64;
    const Grid tiles{state_.parameters.width / kTile + 1, state_.parameters.height / kTile + 1};
    const auto tileOf = [&](const Cell& cell) {
        return tiles.index({cell.square.x / kTile, cell.square.y / kTile});
    };
    std::vector<std::uint32_t> starts(tiles.area() + 1);
    for (const Cell& cell : state_.cells) ++starts[tileOf(cell) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted_.resize(state_.cells.size());
    for (const Cell& cell : state_.cells) sorted_[starts[tileOf(cell)]++] = cell;
    state_.cells.swap(sorted_);
}

Status World::setParameters(const Parameters& parameters) {
    VIDA_CHECK(validate(parameters));
    if (Grid::of(parameters) != state_.grid()) regrid(Grid::of(parameters));
    if (!parameters.signals) state_.signals = Signals{Grid::of(parameters)};
    state_.parameters = parameters;
    senses_ = Senses{parameters};
    return {};
}

void World::regrid(const Grid& grid) {
    Food food{grid};
    Signals signals{grid};
    for (int y = 0; y < std::min(grid.height, state_.parameters.height); ++y) {
        for (int x = 0; x < std::min(grid.width, state_.parameters.width); ++x) {
            food.set({x, y}, state_.food.at({x, y}));
            signals.release({x, y}, state_.signals.at({x, y}));
        }
    }
    marks_ = SquareSet{grid};
    state_.totals.spent += state_.food.total() - food.total();
    state_.food = std::move(food);
    state_.signals = std::move(signals);
    for (Cell& cell : state_.cells) cell.square = grid.wrapped(cell.square);
}

void World::setFood(Square square, int amount) {
    if (!state_.grid().contains(square)) return;
    amount = std::clamp(amount, 0, kMaxFood);
    const int gain = amount - state_.food.at(square);
    (gain > 0 ? state_.totals.added : state_.totals.spent) += std::abs(gain);
    state_.food.set(square, amount);
}

Result<CellId> World::addCell(Square square, int facing, const Genome& genome,
                              std::optional<int> energy) {
    const Parameters& rules = state_.parameters;
    if (!state_.grid().contains(square))
        return fail("the square ({}, {}) is outside the world", square.x, square.y);
    if (state_.cells.size() >= static_cast<std::size_t>(rules.maxCells))
        return fail("the world is full: world.max_cells is {}", rules.maxCells);
    for (const Gene gene : kGenes)
        for (const Allele allele : genome[gene])
            if (allele.level >= levelCount(gene))
                return fail("{} has no level {}", kGeneNames[gene], allele.level);

    const CellId id = state_.nextId++;
    Cell cell{.id = id,
              .square = square,
              .traits = express(genome),
              .facing = static_cast<std::uint8_t>(facing & 7),
              .branch = id,
              .genome = genome};
    const int usual = static_cast<int>(rules.founderReserve * rules.trait(kReserve, cell.traits));
    state_.totals.added += cell.store(std::max(0, energy.value_or(usual)), rules);
    state_.cells.push_back(cell);
    return id;
}

}  // namespace vida::ecosystem
