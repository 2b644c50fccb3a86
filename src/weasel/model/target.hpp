#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "weasel/model/alphabet.hpp"

namespace vida::weasel {

/// How a genome is compared with the target.
enum class Comparison {
    /// Each gene with the one at the same position.
    ByPosition,
    /// After the best alignment, so that an insertion does not spoil every gene behind it.
    Aligned,
};

/// The text that selection favours, prepared for scoring genomes against it.
class Target {
public:
    /// `genes` is not empty, and each is below `alleles`.
    Target(Genome genes, std::uint32_t alleles, Comparison comparison);

    [[nodiscard]] const Genome& genes() const { return genes_; }
    [[nodiscard]] int length() const { return static_cast<int>(genes_.size()); }
    [[nodiscard]] Comparison comparison() const { return comparison_; }

    /// How many genes are wrong, missing or extra; 0 only for the target itself. Aligned, this is
    /// Levenshtein's distance. Selection favours the smallest.
    [[nodiscard]] int distance(const Genome& genome) const;
    /// From 0 to length(): the matching positions or, aligned, length() less the distance.
    [[nodiscard]] int fitness(std::size_t genomeLength, int distance) const {
        const bool aligned = comparison_ == Comparison::Aligned;
        const int span = aligned ? length() : std::max(length(), static_cast<int>(genomeLength));
        return std::max(0, span - distance);
    }
    /// About how many steps distance() takes for each gene of a genome.
    [[nodiscard]] std::size_t stepsPerGene() const {
        return comparison_ == Comparison::Aligned ? words_ : 1;
    }
    /// For each gene, whether it is a correct one.
    [[nodiscard]] std::vector<bool> matches(const Genome& genome) const;

private:
    /// 64 rows of a column of the table of distances, as the rows where it rises and falls by 1.
    struct Steps {
        std::uint64_t up = ~std::uint64_t{0};
        std::uint64_t down = 0;
    };

    void advanceColumn(Steps* column, Allele gene) const;
    /// The distance between the first `genes` of a genome and the first `rows` of the target.
    static int valueAt(const Steps* column, std::size_t genes, std::size_t rows);

    Genome genes_;
    Comparison comparison_;
    std::size_t words_;
    std::vector<std::uint64_t> places_;  // For each allele, `words_` of bits: where it occurs.
};

}  // namespace vida::weasel
