#include "weasel/model/target.hpp"

#include <bit>
#include <cassert>
#include <utility>

namespace vida::weasel {

Target::Target(Genome genes, std::uint32_t alleles, Comparison comparison)
    : genes_{std::move(genes)}, comparison_{comparison}, words_{(genes_.size() + 63) / 64} {
    assert(!genes_.empty());
    if (comparison_ != Comparison::Aligned) return;
    places_.resize(alleles * words_);
    for (std::size_t i = 0; i < genes_.size(); ++i)
        places_[genes_[i] * words_ + i / 64] |= std::uint64_t{1} << i % 64;
}

// Myers' bit-vector algorithm (1999), with a top row that rises by 1 a gene so that the whole
// genome has to align.
inline void Target::advanceColumn(Steps* column, Allele gene) const {
    std::uint64_t carryUp = 1;
    std::uint64_t carryDown = 0;
    for (std::size_t word = 0; word < words_; ++word) {
        const auto [up, down] = column[word];
        const std::uint64_t equal = places_[gene * words_ + word] | carryDown;
        const std::uint64_t level = (((equal & up) + up) ^ up) | equal | down;
        const std::uint64_t rises = down | ~(level | up);
        const std::uint64_t falls = up & level;
        const std::uint64_t risesAbove = rises << 1 | std::exchange(carryUp, rises >> 63);
        const std::uint64_t fallsAbove = falls << 1 | std::exchange(carryDown, falls >> 63);
        column[word] = {fallsAbove | ~(level | risesAbove), risesAbove & level};
    }
}

int Target::valueAt(const Steps* column, std::size_t genes, std::size_t rows) {
    auto value = static_cast<int>(genes);
    for (std::size_t row = 0; row < rows; row += 64, ++column) {
        const std::uint64_t mask =
            ~std::uint64_t{0} >> (64 - std::min<std::size_t>(64, rows - row));
        value += std::popcount(column->up & mask) - std::popcount(column->down & mask);
    }
    return value;
}

int Target::distance(const Genome& genome) const {
    if (comparison_ == Comparison::ByPosition) {
        auto wrong = static_cast<int>(std::max(genome.size(), genes_.size()));
        for (std::size_t i = 0; i < std::min(genome.size(), genes_.size()); ++i)
            wrong -= genome[i] == genes_[i] ? 1 : 0;
        return wrong;
    }
    const auto scan = [&](Steps* column) {
        for (const Allele gene : genome) advanceColumn(column, gene);
        return valueAt(column, genome.size(), genes_.size());
    };
    if (Steps only; words_ == 1) return scan(&only);  // Most targets: spare them the allocation.
    return scan(std::vector<Steps>(words_).data());
}

std::vector<bool> Target::matches(const Genome& genome) const {
    std::vector<bool> correct(genome.size());
    if (comparison_ == Comparison::ByPosition) {
        for (std::size_t i = 0; i < std::min(genome.size(), genes_.size()); ++i)
            correct[i] = genome[i] == genes_[i];
        return correct;
    }
    std::vector<Steps> table((genome.size() + 1) * words_);
    for (std::size_t i = 0; i < genome.size(); ++i) {
        std::copy_n(&table[i * words_], words_, &table[(i + 1) * words_]);
        advanceColumn(&table[(i + 1) * words_], genome[i]);
    }
    const auto at = [&](std::size_t i, std::size_t row) {
        return valueAt(&table[i * words_], i, row);
    };
    // Walk back along a cheapest path.
    for (std::size_t i = genome.size(), row = genes_.size(); i > 0 && row > 0;) {
        const int cheaper = at(i, row) - 1;
        if (genome[i - 1] == genes_[row - 1] || at(i - 1, row - 1) == cheaper) {
            --i;
            --row;
            correct[i] = genome[i] == genes_[row];
        } else if (at(i - 1, row) == cheaper) {
            --i;
        } else {
            --row;
        }
    }
    return correct;
}

}  // namespace vida::weasel
