#include "weasel/model/forecast.hpp"

#include "base/translation.hpp"
#include "weasel/model/fixtures.hpp"
#include "weasel/model/sweep.hpp"
#include "weasel/model/wording.hpp"

namespace vida::weasel {
using namespace test;

TEST_CASE("a miss is put down to its real cause") {
    const auto why = [](const Parameters& parameters) {
        const auto experiment = prepared(parameters);
        return explainMiss(*experiment, forecast(*experiment));
    };
    CHECK(why({}) == "it takes 164.8 generations on average");
    CHECK_THAT(why({.mutation = 0}), contains("rate of 0"));
    CHECK_THAT(why({.mutation = 1e-5}), contains("mutations are rare"));
    CHECK_THAT(why({.mutation = 0.15}),
               contains("faster than selection") && contains("13.9 million"));
    CHECK_THAT(why({.progeny = 1}), contains("progeny of 1"));
    CHECK_THAT(why({.progeny = 2}), contains("progeny is too small"));
    CHECK_THAT(why({.initial = "A", .indel = 0}), contains("differ in length"));
    CHECK_THAT(why({.initial = "A", .mutation = 0.5}), contains("faster than selection"));
    CHECK_THAT(why({.initial = "A"}), contains("more generations"));
}

TEST_CASE("only a hopeless job gets a shorter limit") {
    CHECK(defaultLimit(*prepared(), 1'000'000) == kUsualLimit);
    CHECK(defaultLimit(*prepared({.mutation = 0.15})) == kUsualLimit);
    CHECK(defaultLimit(*prepared({.mutation = 0.15}), 1000) == 700);
    // Aligning long genomes costs 32 steps a gene.
    CHECK(defaultLimit(*prepared({.target = std::string(kMaxGenes, 'A'), .initial = "A"})) == 300);
    CHECK(defaultLimit(*prepared({.progeny = kMaxProgeny, .mutation = 1})) == 100);
}

TEST_CASE("the odds of typing the target are stated however long they are") {
    CHECK(roughPower(log10Odds(*prepared())) == "2.4e50");
    CHECK(roughPower(log10Odds(*prepared({.target = "AB"}))) == "3,969");
    CHECK(roughPower(log10Odds(*prepared({.target = std::string(2000, 'A')}))) == "4.8e3598");
}

TEST_CASE("numbers that round up move to the next unit") {
    CHECK(roughNumber(35.31) == "35.3");
    CHECK(roughNumber(999.96) == "1,000");
    CHECK(roughNumber(999'999) == "1 million");
    CHECK(roughNumber(9.99e20) == "1.0e21");
    CHECK(shortNumber(9.97) == "10");
    CHECK(shortNumber(999.7) == "1.0k");
    CHECK(shortNumber(13.9e6) == "14M");
    CHECK(shortNumber(9.7e11) == "1e12");
}

TEST_CASE("one million of something is singular where the language has a plural") {
    setLanguage("es");
    CHECK(describeCost(1e6, Cost::Generations) == "1 millón de generaciones");
    CHECK(roughQuantity(1.5e6) == "1,5 millones de");
    CHECK(roughQuantity(1e9) == "mil millones de");
    setLanguage("ca");
    CHECK(describeCost(1e12, Cost::Children) == "1 bilió de fills");
    setLanguage("en");
    CHECK(roughQuantity(999'999) == "1 million");
}

}  // namespace vida::weasel
