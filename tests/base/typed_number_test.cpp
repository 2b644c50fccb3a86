#include "base/typed_number.hpp"

#include "life/session/timeline.hpp"
#include "support/catch.hpp"

namespace vida::test {

TEST_CASE("a typed number may have a decimal comma, or commas between thousands") {
    CHECK(must(parseTypedNumber<double>("0,01")) == 0.01);
    CHECK(must(parseTypedNumber<double>("0,001")) == 0.001);
    CHECK(must(parseTypedNumber<double>(" -12,5 ")) == -12.5);
    CHECK(must(parseTypedNumber<double>(",5")) == 0.5);
    CHECK(must(parseTypedNumber<double>("2,5e-3")) == 0.0025);
    CHECK(must(parseTypedNumber<double>("1,000,000")) == 1e6);
    CHECK(must(parseTypedNumber<int>("-1,500")) == -1500);
    CHECK(must(parseTypedNumber<std::uint64_t>("+18446744073709551615")) == UINT64_MAX);
    CHECK(must(life::parseGeneration("1,5e3", 0)) == 1500);
}

TEST_CASE("a typed number is refused rather than guessed at") {
    CHECK_THAT(parseTypedNumber<double>("1,500").error().message, contains("1500 or 1.500"));
    for (const char* text : {"", "1,2,3", "1,5.2", "0.5x", "nan", "1e999"}) {
        CAPTURE(text);
        CHECK_FALSE(parseTypedNumber<double>(text));
    }
    for (const char* text : {"2,5", "2.5", "0,001", "12,34", "1,", "1e3", "+-1", "3000000000"}) {
        CAPTURE(text);
        CHECK_FALSE(parseTypedNumber<int>(text));
    }
    CHECK_THAT(parseTypedNumber<std::uint64_t>("-1").error().message, contains("not between 0"));
    CHECK_FALSE(life::parseGeneration("2,5", 0));
}

}  // namespace vida::test
