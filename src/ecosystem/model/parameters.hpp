#pragma once

#include <array>
#include <cstdint>

#include "ecosystem/model/genome.hpp"

namespace vida::ecosystem {

enum class Edges : std::uint8_t { Wrap, Wall };

struct GeneParameters {
    /// The trait is `base + step * level`.
    int base = 0;
    int step = 1;
    int upkeep = 1;
    int start = 0;
    int variant = 0;
    double variantShare = 0;
    bool mutates = true;

    friend bool operator==(const GeneParameters&, const GeneParameters&) = default;
};

/// Every number of the model. parameter_table.cpp gives each its key, its range and its meaning.
struct Parameters {
    int width = 184;
    int height = 108;
    Edges edges = Edges::Wrap;
    std::uint64_t seed = 1;
    int founders = 500;
    int maxCells = 4'000'000;
    int phases = 4;

    double foodRate = 22;
    int foodPortion = 80;
    int foodLimit = 320;
    double foodAtStart = 120;
    int oases = 0;
    int oasisRadius = 8;
    double oasisShare = 0.9;
    int seasonTurns = 0;
    double seasonDepth = 0.8;

    int baseUpkeep = 20;
    int bite = 50;
    double founderReserve = 0.5;
    double turnChance = 0.2;
    double divisionThreshold = 0.8;
    int divisionCost = 50;
    double mutationChance = 0.1;
    double dominanceFlip = 0.25;

    std::array<GeneParameters, kBodyGeneCount> genes{{
        {.base = 0, .step = 2, .upkeep = 2},
        {.base = 0, .step = 1, .upkeep = 2},
        {.base = 60, .step = 40, .upkeep = 1, .start = 1},
        {.base = 1, .step = 1, .upkeep = 5},
        {.base = 1200, .step = 600, .upkeep = 1, .start = 1},
        {.base = 2, .step = 1, .upkeep = 2},
        {.base = 0, .step = 50, .upkeep = 60},
    }};

    double attackYield = 0.4;
    bool hunting = false;
    bool carnivores = false;

    bool movementPoints = false;
    int pointsPerPhase = 4;
    int pointsPerSpeed = 2;
    int stepPoints = 2;
    int turnPoints = 1;
    int eatPoints = 2;
    int attackPoints = 2;

    bool sex = false;
    int mateReach = 8;
    bool mitosisAlone = false;

    bool signals = false;
    int releaseEating = 3000;
    int releaseAlways = 0;
    int releaseCost = 0;
    double signalSpread = 0.8;
    double signalFade = 0.08;
    int signalThreshold = 40;
    int signalReach = 2;
    double followChance = 0.7;

    bool cooperation = false;
    double gift = 0.3;
    double benefit = 3;
    int shareReach = 3;
    int memory = 12;
    std::array<int, kStrategyNames.size()> founderStrategies{1, 1, 1};
    bool strategyMutates = true;

    /// What a body gene gives: squares, turns, steps, energy, children or damage.
    [[nodiscard]] int trait(Gene gene, const Traits& traits) const {
        return genes[gene].base + genes[gene].step * traits[gene];
    }

    /// Each level costs more than the last, or a race for food would drive every gene to the top.
    [[nodiscard]] int upkeep(const Traits& traits) const {
        int sum = baseUpkeep;
        for (std::size_t gene = 0; gene < kBodyGeneCount; ++gene)
            sum += genes[gene].upkeep * traits[gene] * (traits[gene] + 1) / 2;
        return sum;
    }

    /// A cell divides when its reserve is above this.
    [[nodiscard]] int threshold(const Traits& traits) const {
        return static_cast<int>(divisionThreshold * trait(kReserve, traits));
    }

    friend bool operator==(const Parameters&, const Parameters&) = default;
};

inline constexpr int kMaxSide = 8192;
inline constexpr int kMaxCells = 16'000'000;
inline constexpr int kMaxFood = 60'000;
inline constexpr int kMaxEnergy = 10'000'000;
inline constexpr int kMaxMemory = 12;

}  // namespace vida::ecosystem
