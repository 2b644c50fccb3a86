#include "weasel/model/target.hpp"

#include <numeric>

#include "base/random.hpp"
#include "support/catch.hpp"

namespace vida::weasel {
namespace {

int textbookDistance(const Genome& a, const Genome& b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const Allele gene : a) {
        std::vector<int> next{row[0] + 1};
        for (std::size_t j = 0; j < b.size(); ++j)
            next.push_back(std::min({row[j] + (gene != b[j]), row[j + 1] + 1, next[j] + 1}));
        row = next;
    }
    return row.back();
}

}  // namespace

TEST_CASE("the aligned distance is the textbook edit distance") {
    const int length = GENERATE(1, 28, 63, 64, 65, 128, 129, 200);  // Words end at 64.
    const std::uint32_t alleles = GENERATE(2U, 63U);
    Random random{static_cast<std::uint64_t>(length), alleles};
    const auto allele = [&] { return static_cast<Allele>(random.below(alleles)); };
    Genome genes(static_cast<std::size_t>(length));
    std::ranges::generate(genes, allele);
    const Target target{genes, alleles, Comparison::Aligned};
    for (int round = 0; round <= 30; ++round) {
        // From the target itself to nothing like it.
        Genome genome;
        for (const Allele gene : genes) {
            if (random.chance(round / 40.0)) genome.push_back(allele());
            if (!random.chance(round / 30.0)) genome.push_back(gene);
        }
        CAPTURE(length, alleles, round);
        const int distance = textbookDistance(genome, genes);
        REQUIRE(target.distance(genome) == distance);
        // In a cheapest alignment every gene that is not matched, on either side, costs an edit.
        const std::vector<bool> correct = target.matches(genome);
        const auto matched = static_cast<int>(std::count(correct.begin(), correct.end(), true));
        REQUIRE(matched >= std::max(length, static_cast<int>(genome.size())) - distance);
        REQUIRE(length + static_cast<int>(genome.size()) - 2 * matched >= distance);
    }
    CHECK(target.distance({}) == length);
}

TEST_CASE("an extra gene in front spoils every position but only one step of an alignment") {
    const Genome shifted{4, 0, 1, 2, 3};
    const Target byPosition{{0, 1, 2, 3}, 5, Comparison::ByPosition};
    CHECK(byPosition.fitness(5, byPosition.distance(shifted)) == 0);
    CHECK(byPosition.fitness(5, byPosition.distance({0, 1, 4, 3, 4})) == 3);
    CHECK(byPosition.matches({0, 4, 2}) == std::vector{true, false, true});

    const Target aligned{{0, 1, 2, 3}, 5, Comparison::Aligned};
    CHECK(aligned.fitness(5, aligned.distance(shifted)) == 3);
    CHECK(aligned.matches(shifted) == std::vector{false, true, true, true, true});
    CHECK(aligned.fitness(9, aligned.distance(Genome(9, 4))) == 0);
}

}  // namespace vida::weasel
