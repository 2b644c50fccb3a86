#include "weasel/model/trials.hpp"

#include <cmath>

#include "weasel/model/fixtures.hpp"

namespace vida::weasel {
using namespace test;

TEST_CASE("trials agree with the known times within sampling error") {
    const KnownTime known = GENERATE(from_range(kKnownTimes));
    CAPTURE(known.progeny, known.mutation);
    constexpr std::size_t kCount = 1000;
    ThreadPool pool;
    const TrialSummary summary =
        summarise(runTrials(known.experiment(), kCount, 100'000, pool).value());
    REQUIRE(summary.generations.count() == kCount);
    const double standardError = known.deviation / std::sqrt(kCount);
    CHECK(*summary.generations.mean() == Approx(known.mean).margin(3.5 * standardError));
    CHECK(*summary.generations.deviation() == Approx(known.deviation).margin(4 * standardError));
    const double byChance = 28.0 / static_cast<double>(known.alphabet.size());
    CHECK(*summary.unselectedFitness.mean() ==
          Approx(byChance).margin(3.5 * std::sqrt(byChance / kCount)));
}

TEST_CASE("a seed gives the same trials on any number of threads") {
    const auto run = [](std::uint64_t seed, unsigned threads) {
        ThreadPool pool{threads};
        return runTrials(prepared({.seed = seed}), 40, 100'000, pool).value();
    };
    CHECK((run(5, 1) == run(5, 2)));
    CHECK((run(5, 1) == run(5, 7)));
    CHECK((run(5, 1) != run(6, 1)));
}

TEST_CASE("trials that meet the limit stay out of the mean") {
    const TrialSummary summary =
        summarise({{10, true, 28, 0}, {99, false, 20, 3}, {14, true, 28, 0}});
    CHECK(summary.generations.count() == 2);
    CHECK(summary.generations.mean() == 12);
    CHECK(*summary.generations.deviation() == Approx(std::sqrt(8)));
    CHECK(*summary.unselectedFitness.mean() == Approx(1));
    CHECK_FALSE(summarise({{99, false, 20, 3}}).generations.mean());
}

TEST_CASE("cancelled trials are those of a shorter series") {
    ThreadPool pool{1};
    std::atomic<bool> cancelled = false;
    const auto cut = runTrials(prepared(), 100, 1000, pool, {.cancel = &cancelled},
                               [&](std::size_t done) { cancelled = done == 3; });
    CHECK(cut.value() == runTrials(prepared(), 3, 1000, pool).value());
    CHECK_FALSE(runTrials(prepared(), 100, 1000, pool, {.cancel = &cancelled}));
}

}  // namespace vida::weasel
