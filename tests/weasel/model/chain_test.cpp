#include "weasel/model/chain.hpp"

#include <cmath>

#include "weasel/model/fixtures.hpp"

namespace vida::weasel {
using namespace test;
namespace {

Chain chainOf(const Parameters& parameters = {}) {
    return must(Chain::of(*prepared(parameters)));
}

}  // namespace

TEST_CASE("the chain gives the known times to their last digit") {
    for (const KnownTime& known : kKnownTimes) {
        const Expectation exact =
            must(Chain::of(*known.experiment())).expect(known.progeny, known.mutation);
        CHECK(exact.mean == Approx(known.mean).margin(0.05));
        CHECK(exact.deviation == Approx(known.deviation).margin(0.05));
    }
    CHECK(chainOf().expect(100, 0.15).mean == Approx(13.9e6).margin(0.05e6));
    CHECK(chainOf().expect(100, 0.15).deviation == Approx(13.9e6).margin(0.05e6));
}

TEST_CASE("at a rate of 1 the chain is blind typing, however long the odds") {
    const int genes = GENERATE(28, 150);
    const Expectation exact = chainOf({.target = std::string(genes, 'A')}).expect(100, 1);
    CHECK(exact.mean == Approx(std::pow(63, genes) / 100).epsilon(1e-9));
    CHECK(exact.deviation == Approx(exact.mean).epsilon(1e-9));
}

TEST_CASE("one wrong gene takes a geometric time") {
    const double success = 1 - std::pow(1 - 0.1 / 63, 10);
    const Expectation exact = chainOf({.target = "A", .initial = "B"}).expect(10, 0.1);
    CHECK(exact.mean == Approx(1 / success));
    CHECK(exact.deviation == Approx(std::sqrt(1 - success) / success));
}

TEST_CASE("the chain knows a race that is won at the start and one that never is") {
    CHECK(chainOf({.target = "AB", .initial = "AB"}).expect(100, 0).mean == 0);
    CHECK(chainOf({.target = "AA", .alphabet = "A"}).expect(100, 0.5).mean == 0);
    CHECK(std::isinf(chainOf().expect(100, 0).mean));
    CHECK(std::isinf(chainOf({.target = std::string(kMaxExactGenes, 'A')}).expect(2, 1).mean));
}

TEST_CASE("the chain finds the best rate and the one past which all is lost") {
    const Chain chain = chainOf();
    const RateAdvice advice = chain.advise(100).value();
    CHECK(advice.bestRate == Approx(0.0427).margin(0.0001));
    // The valley is flat: 0.045, the best in steps of 0.005, takes 162.9 against 162.6.
    CHECK(advice.fewestGenerations == Approx(162.64).margin(0.005));
    CHECK(chain.expect(100, 0.045).mean == Approx(162.87).margin(0.005));
    CHECK(advice.fewestGenerations < chain.expect(100, advice.bestRate * 1.01).mean);
    CHECK(advice.fewestGenerations < chain.expect(100, advice.bestRate / 1.01).mean);
    CHECK(chain.expect(100, advice.hopelessAbove.value()).mean ==
          Approx(kPracticalGenerations).epsilon(0.01));

    CHECK_FALSE(chain.advise(1)->hopelessAbove);  // Hopeless at every rate.
    const RateAdvice single = chainOf({.target = "A"}).advise(10).value();
    CHECK(single.bestRate == 1);
    CHECK_FALSE(single.hopelessAbove);
}

TEST_CASE("there is no chain where lengths change or the target is very long") {
    CHECK_THAT(errorOf(Chain::of(*prepared({.indel = 0.01}))), contains("lengths"));
    CHECK_THAT(errorOf(Chain::of(*prepared({.initial = "A", .indel = 0}))), contains("lengths"));
    CHECK_THAT(errorOf(Chain::of(*prepared({.target = std::string(301, 'A')}))), contains("300"));
}

}  // namespace vida::weasel
