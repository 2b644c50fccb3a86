#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace vida::ecosystem {

/// Unscoped, because genes index arrays.
enum Gene : std::uint8_t {
    kVision,
    kSmell,
    kLifespan,
    kSpeed,
    kReserve,
    kChildren,
    kAttack,
    kStrategy
};
inline constexpr std::array kGenes{kVision,  kSmell,    kLifespan, kSpeed,
                                   kReserve, kChildren, kAttack,   kStrategy};
inline constexpr std::size_t kGeneCount = kGenes.size();
/// The genes before the strategy, whose levels go from worse to better and cost upkeep.
inline constexpr std::size_t kBodyGeneCount = kStrategy;
inline constexpr std::array<std::string_view, kGeneCount> kGeneNames{
    "vision", "smell", "lifespan", "speed", "reserve", "children", "attack", "strategy"};

/// The levels of the strategy gene.
enum Strategy : std::uint8_t { kCooperate, kDefect, kTitForTat };
inline constexpr std::array<std::string_view, 3> kStrategyNames{"cooperate", "defect",
                                                                "tit_for_tat"};

inline constexpr int kLevelCount = 8;

constexpr int levelCount(Gene gene) {
    return gene == kStrategy ? static_cast<int>(kStrategyNames.size()) : kLevelCount;
}

/// "3", or "defect" for the strategy gene.
inline std::string levelName(Gene gene, int level) {
    return gene == kStrategy ? std::string{kStrategyNames[level]} : std::to_string(level);
}

struct Allele {
    std::uint8_t level = 0;
    bool dominant = true;

    friend constexpr bool operator==(Allele, Allele) = default;
};

using AllelePair = std::array<Allele, 2>;
using Genome = std::array<AllelePair, kGeneCount>;
/// The level that each gene expresses.
using Traits = std::array<std::uint8_t, kGeneCount>;

/// Which of the two is expressed: a dominant allele over a recessive one, else the first.
constexpr std::size_t expressedIndex(const AllelePair& pair) {
    return pair[1].dominant && !pair[0].dominant ? 1 : 0;
}

/// Why `expressedIndex` gives what it does.
enum class Expression : std::uint8_t {
    /// Both alleles have one level, so it makes no difference.
    Alike,
    DominantOverRecessive,
    FirstOfTwoDominant,
    FirstOfTwoRecessive
};

constexpr Expression expressionOf(const AllelePair& pair) {
    if (pair[0].level == pair[1].level) return Expression::Alike;
    if (pair[0].dominant != pair[1].dominant) return Expression::DominantOverRecessive;
    return pair[0].dominant ? Expression::FirstOfTwoDominant : Expression::FirstOfTwoRecessive;
}

constexpr Traits express(const Genome& genome) {
    Traits traits{};
    for (const Gene gene : kGenes) traits[gene] = genome[gene][expressedIndex(genome[gene])].level;
    return traits;
}

/// The genome with two dominant copies of each trait.
constexpr Genome purebred(const Traits& traits) {
    Genome genome{};
    for (const Gene gene : kGenes) genome[gene].fill({traits[gene], true});
    return genome;
}

}  // namespace vida::ecosystem
