#include "weasel/model/brood.hpp"

#include <cmath>

#include "weasel/model/fixtures.hpp"

namespace vida::weasel {
using namespace test;
namespace {

Brood broodOfTarget(const Parameters& parameters) {
    const auto experiment = prepared(parameters);
    Brood brood{experiment, {experiment->target.genes()}, 7};
    brood.parent.score(experiment->target);
    return brood;
}

}  // namespace

TEST_CASE("every place is picked with the stated probability, whatever its neighbour did") {
    const double chance = GENERATE(0.0, 0.002, 0.05, 0.5, 1.0);
    constexpr std::size_t kPlaces = 28;
    constexpr int kRounds = 50'000;
    const RareEvents events{chance, kPlaces};
    Random random{3};
    std::vector<int> picks(kPlaces);
    int firstTwo = 0;
    for (int round = 0; round < kRounds; ++round) {
        std::uint32_t picked = 0;
        events.forEach(kPlaces, random, [&](std::size_t place) {
            ++picks.at(place);
            picked |= 1U << place;
        });
        firstTwo += (picked & 3) == 3;
    }
    const auto about = [](double p) {
        return Approx(kRounds * p).margin(4.5 * std::sqrt(kRounds * p * (1 - p)));
    };
    for (const int count : picks) CHECK(count == about(chance));
    CHECK(firstTwo == about(chance * chance));
}

TEST_CASE("correct letters mutate too, and a mutation may draw the same allele") {
    const Brood brood =
        broodOfTarget({.target = std::string(100, 'A'), .alphabet = "ABCD", .mutation = 0.2});
    double broken = 0;
    for (std::uint32_t index = 0; index < 2000; ++index) broken += brood.child(index).distance;
    CHECK(broken / 2000 == Approx(100 * 0.2 * 3 / 4).margin(0.35));
}

TEST_CASE("the fresh genes of a child are exactly those it did not inherit") {
    const Brood plain = broodOfTarget({.mutation = 0.3});
    for (std::uint32_t index = 0; index < 50; ++index) {
        const Individual child = plain.child(index);
        std::vector<std::uint16_t> changed;
        for (std::uint16_t at = 0; at < 28; ++at) {
            if (child.genome[at] != plain.parent.genome[at]) changed.push_back(at);
        }
        REQUIRE(child.fresh == changed);
    }

    // Among so many alleles, a new gene is never one of the parent's.
    std::u32string many;
    for (char32_t code = 0x10000; many.size() < 60'000; ++code) many += code;
    const Brood edited = broodOfTarget({.target = encodeUtf8(many.substr(0, 12)),
                                        .alphabet = encodeUtf8(many),
                                        .mutation = 0.2,
                                        .indel = 0.4});
    for (std::uint32_t index = 0; index < 50; ++index) {
        const Individual child = edited.child(index);
        std::vector<std::uint16_t> novel;
        Genome inherited;
        for (std::size_t at = 0; at < child.genome.size(); ++at) {
            if (child.genome[at] < 12)
                inherited.push_back(child.genome[at]);
            else
                novel.push_back(static_cast<std::uint16_t>(at));
        }
        REQUIRE(child.fresh == novel);
        REQUIRE(std::ranges::is_sorted(inherited));
    }
}

TEST_CASE("insertions and deletions each happen at half the indel rate") {
    const Brood brood = broodOfTarget({.mutation = 0, .indel = 0.2});
    double inserted = 0;
    double deleted = 0;
    for (std::uint32_t index = 0; index < 5000; ++index) {
        const Individual child = brood.child(index);
        inserted += static_cast<double>(child.fresh.size());
        deleted += static_cast<double>(28 + child.fresh.size() - child.genome.size());
    }
    CHECK(inserted / 5000 == Approx(29 * 0.1).margin(0.1));
    CHECK(deleted / 5000 == Approx(28 * 0.1).margin(0.1));
}

TEST_CASE("a genome never outgrows the limit") {
    const Brood brood = broodOfTarget({.target = std::string(kMaxGenes, 'A'), .indel = 1});
    for (std::uint32_t index = 0; index < 10; ++index)
        CHECK(brood.child(index).genome.size() <= kMaxGenes);
}

TEST_CASE("the quick score of a child is the score of the child made in full") {
    Brood brood = broodOfTarget(
        {.alphabet = std::string{kDawkinsAlphabet}, .mutation = 0.1, .indel = GENERATE(0.0, 0.05)});
    std::fill_n(brood.parent.genome.begin(), 14, Allele{0});
    brood.parent.score(brood.experiment->target);
    for (std::uint32_t index = 0; index < 500; ++index) {
        REQUIRE(brood.fittest(index, index + 1).distance ==
                brood.experiment->target.distance(brood.child(index).genome));
    }
}

}  // namespace vida::weasel
