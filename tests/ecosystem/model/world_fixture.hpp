#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

#include "ecosystem/model/parameter_table.hpp"
#include "ecosystem/model/statistics.hpp"
#include "ecosystem/model/world.hpp"
#include "support/catch.hpp"

template <>
struct Catch::StringMaker<vida::ecosystem::Square> {
    static std::string convert(vida::ecosystem::Square square) {
        return fmt::format("({}, {})", square.x, square.y);
    }
};

namespace vida::ecosystem {

using Settings = std::initializer_list<std::string_view>;

inline constexpr int kEast = 0;
inline constexpr int kSouth = 2;
inline constexpr int kWest = 4;

inline Parameters with(Settings settings, Parameters parameters = {}) {
    for (const std::string_view setting : settings)
        test::must(assignParameter(parameters, setting));
    return parameters;
}

/// A purebred genome with these levels, and level 0 elsewhere.
inline Genome genomeWith(std::initializer_list<std::pair<Gene, int>> levels) {
    Traits traits{};
    for (const auto& [gene, level] : levels) traits[gene] = static_cast<std::uint8_t>(level);
    return purebred(traits);
}

inline void advance(World& world, int turns, unsigned threads = 1) {
    ThreadPool pool{threads};
    for (int turn = 0; turn < turns; ++turn) world.step(pool);
}

inline World worldAfter(int turns, const Parameters& parameters, unsigned threads = 1) {
    World world = test::must(World::create(parameters));
    advance(world, turns, threads);
    return world;
}

/// What the ledger says less what is really there.
inline std::int64_t imbalance(const World& world) {
    const Totals& totals = world.state().totals;
    return totals.initial + totals.added - totals.spent - heldEnergy(world.state());
}

/// An empty world of 41x41 squares in which nothing happens unless a scene asks for it: a turn has
/// one phase, life is free, no food grows and nothing mutates. A cell stores 1,000, divides above
/// 800 and bites 100.
class WorldFixture {
public:
    WorldFixture(Settings settings = {})
        : world{test::must(World::create(with(settings, bare())))} {}

    CellId add(Square square, int facing, const Genome& genome = genomeWith({}), int energy = 100) {
        return test::must(world.addCell(square, facing, genome, energy));
    }

    /// Every scene also checks the ledger.
    void run(int turns = 1) {
        for (int turn = 0; turn < turns; ++turn) {
            advance(world, 1);
            REQUIRE(imbalance(world) == 0);
        }
    }

    [[nodiscard]] const Cell& operator[](CellId id) const {
        REQUIRE(world.find(id) != nullptr);
        return *world.find(id);
    }
    [[nodiscard]] int food(Square square) const { return world.state().food.at(square); }
    [[nodiscard]] std::uint64_t deaths(Death cause) const {
        return world.state().totals.deaths[cause];
    }

    World world;

private:
    static Parameters bare() {
        Parameters parameters =
            with({"world.width=41", "world.height=41", "world.cells=0", "world.phases=1",
                  "food.rate=0", "food.start=0", "cells.upkeep=0", "cells.bite=100",
                  "cells.turn_chance=0", "division.mutation=0", "division.cost=0",
                  "division.threshold=0.8", "genes.reserve.base=1000", "genes.reserve.step=500",
                  "genes.lifespan.base=1000", "genes.vision.step=2", "genes.smell.step=1",
                  "genes.attack.step=50", "attack.yield=0.5"});
        for (GeneParameters& gene : parameters.genes) gene.upkeep = 0;
        return parameters;
    }
};

}  // namespace vida::ecosystem
