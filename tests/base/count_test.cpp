#include "base/count.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"

namespace vida {

using test::must;

TEST_CASE("a count is read in each notation") {
    CHECK(must(Count::parse("1000000")) == 1'000'000);
    CHECK(must(Count::parse("010")) == 10);
    CHECK(must(Count::parse("1e9")) == 1'000'000'000);
    CHECK(must(Count::parse("2.5E3")) == 2500);
    CHECK(must(Count::parse("2^40")) == std::uint64_t{1} << 40);
    CHECK(must(Count::parse("2^100")).toString() == "1267650600228229401496703205376");
    for (const char* wrong :
         {"", "-1", "1.5", "1.25e1", "2^", "e5", "0x10", "1e-3", "9^9999999", "1e999999"})
        CHECK_FALSE(Count::parse(wrong));
}

TEST_CASE("counts stay exact across 64 bits") {
    const Count largest = UINT64_MAX;
    CHECK((largest + 1).toString() == "18446744073709551616");
    CHECK((largest + 1 - 1).toUint64() == UINT64_MAX);
    CHECK(largest * largest / largest == largest);
    CHECK((Count{3} << 63).bitWidth() == 65);
    CHECK((Count{1} << 70) % 1000 == 424);
    CHECK((largest + 2).isOdd());
    CHECK(largest < largest + 1);
    CHECK((largest + 1).atMost(7) == 7);
}

TEST_CASE("text from outside is made safe for a message") {
    CHECK(printable("a\x1b[2Jb\n\xff caf\xc3\xa9") == "a?[2Jb?? caf\xc3\xa9");
    CHECK(printable("abcdef", 3) == "abc...");
    CHECK(withSeparators("1234567") == "1,234,567");
    CHECK(parseNumber("1e-3") == 0.001);
    for (const char* wrong : {"", "nan", "inf", "0,5", "1x", "1e999"})
        CHECK_FALSE(parseNumber(wrong));
}

}  // namespace vida
