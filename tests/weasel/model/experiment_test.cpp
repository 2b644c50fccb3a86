#include "weasel/model/experiment.hpp"

#include <cmath>

#include "weasel/model/fixtures.hpp"

namespace vida::weasel {
using namespace test;

TEST_CASE("the default experiment has 63 alleles, 28 genes and no indels") {
    const auto experiment = prepared();
    CHECK(experiment->alphabet.size() == 63);
    CHECK(experiment->alphabet.write(experiment->target.genes()) == "METHINKS IT IS LIKE A WEASEL");
    CHECK(experiment->progeny == 100);
    CHECK(experiment->indelRate == 0);
}

TEST_CASE("a character of any UTF-8 length is one gene, and a repeated allele counts once") {
    const auto experiment = prepared({.target = "añ€🐾", .alphabet = "🐾€ñaa🐾"});
    CHECK(experiment->alphabet.size() == 4);
    CHECK(experiment->target.genes() == Genome{3, 2, 1, 0});
    CHECK(experiment->alphabet.write({0, 1, 2, 3}) == "🐾€ña");
}

TEST_CASE("UTF-8 survives a round trip at the edges of each length") {
    const std::u32string edges{0x1, 0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff};
    CHECK(encodeUtf8(edges).size() == 20);
    CHECK((must(decodeUtf8(encodeUtf8(edges), "it")) == edges));
}

TEST_CASE("malformed UTF-8 is refused with its place") {
    const std::string bad = GENERATE("\x80", "\xc3", "\xc3(", "\xc0\xaf", "\xe0\x80\xaf",
                                     "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff");
    CHECK(errorOf(prepare({.target = "AB" + bad})) == "the target is not valid UTF-8 at byte 3");
    CHECK_THAT(errorOf(prepare({.alphabet = bad})), contains("the alphabet is not valid"));
}

TEST_CASE("a trailing space is a gene") {
    const auto experiment = prepared({.target = "HI ", .initial = "HI"});
    CHECK(experiment->target.length() == 3);
    CHECK(experiment->target.distance(*experiment->initial) == 1);
}

TEST_CASE("indels come on by themselves only where the lengths differ") {
    CHECK(prepared({.target = "AB", .initial = "BA"})->indelRate == 0);
    CHECK(prepared({.target = "AB", .initial = ""})->indelRate == kDefaultIndelRate);
    CHECK(prepared({.target = "AB", .initial = "ABC", .indel = 0})->indelRate == 0);
    CHECK(prepared({.indel = 0.1})->target.comparison() == Comparison::Aligned);
}

TEST_CASE("characters outside the alphabet are named") {
    CHECK_THAT(errorOf(prepare({.target = "CAFÉ É"})),
               contains("target has 'É' (U+00C9), which is"));
    CHECK_THAT(errorOf(prepare({.initial = "a\n!"})),
               contains("initial genome has U+000A, '!' (U+0021), which are"));
    CHECK_THAT(errorOf(prepare({.target = "!?.,;:-"})), contains("and 2 more"));
    CHECK(missingCharacters({.target = "¡Hola!", .initial = "a!?"}) == "¡!?");
    CHECK(missingCharacters({}).empty());
}

TEST_CASE("impossible parameters get an error that names them") {
    CHECK_THAT(errorOf(prepare({.target = ""})), contains("target is empty"));
    CHECK_THAT(errorOf(prepare({.alphabet = ""})), contains("alphabet is empty"));
    CHECK_THAT(errorOf(prepare({.target = std::string(kMaxGenes + 1, 'A')})), contains("2,001"));
    for (const std::int64_t progeny : {std::int64_t{0}, std::int64_t{-1}, kMaxProgeny + 1})
        CHECK_THAT(errorOf(prepare({.progeny = progeny})), contains("progeny"));
    for (const double rate : {-0.01, 1.01, std::nan("")}) {
        CHECK_THAT(errorOf(prepare({.mutation = rate})), contains("mutation rate"));
        CHECK_THAT(errorOf(prepare({.indel = rate})), contains("deletion rate"));
    }
}

}  // namespace vida::weasel
