#include "weasel/model/sweep.hpp"

#include "weasel/model/csv.hpp"
#include "weasel/model/fixtures.hpp"

namespace vida::weasel {
using namespace test;
namespace {

Sweep smallSweep(const Parameters& parameters = {}) {
    return must(planSweep(prepared(parameters), {.mutations = {0.3, 0.01, 0.05, 0.05},
                                                 .progenies = {300, 30},
                                                 .trials = 20,
                                                 .limit = 3000}));
}

Sweep finished(Sweep sweep, unsigned threads = 0) {
    ThreadPool pool{threads};
    runSweep(sweep, pool);
    return sweep;
}

}  // namespace

TEST_CASE("generations and children favour different values, in trials and in theory") {
    const Sweep sweep = finished(smallSweep());
    REQUIRE(sweep.mutations == std::vector{0.01, 0.05, 0.3});
    REQUIRE(sweep.cellsDone() == 6);
    for (const Evidence evidence : {Evidence::Measured, Evidence::Exact}) {
        CHECK(sweep.best(Cost::Generations, evidence) == &sweep.at(1, 1));
        CHECK(sweep.best(Cost::Children, evidence) == &sweep.at(1, 0));
    }
    CHECK(sweep.advice[0]->hopelessAbove < sweep.advice[1]->hopelessAbove);

    const SweepCell& hopeless = sweep.at(2, 0);
    CHECK(hopeless.gaveUp);
    CHECK(hopeless.trials() == 1);
    CHECK_FALSE(hopeless.cost(Cost::Generations, Evidence::Measured));

    ThreadPool pool;
    const auto trials = runTrials(prepared({.progeny = 30, .mutation = 0.01}), 20, 3000, pool);
    CHECK((sweep.at(0, 0).generations == summarise(trials.value()).generations));
}

TEST_CASE("a sweep is the same on any number of threads, even if cancelled and resumed") {
    Sweep sweep = smallSweep({.target = "WEASEL"});
    const std::string expected = sweepCsv(finished(sweep, 5));
    ThreadPool pool{1};
    std::atomic<bool> cancelled = false;
    runSweep(sweep, pool, {.cancel = &cancelled},
             [&](const Sweep& soFar) { cancelled = soFar.cellsDone() == 2; });
    CHECK(sweep.cellsDone() == 2);
    CHECK(sweepCsv(finished(sweep, 1)) == expected);
}

TEST_CASE("a sweep with indels measures, and claims no exact value") {
    const Sweep sweep = finished(smallSweep({.target = "HI", .initial = "A"}));
    CHECK(sweep.best(Cost::Children, Evidence::Measured) != nullptr);
    CHECK(sweep.best(Cost::Children, Evidence::Exact) == nullptr);
}

TEST_CASE("the default grid follows the target's length") {
    const auto plan = [](std::size_t genes) {
        return must(planSweep(prepared({.target = std::string(genes, 'A')})));
    };
    CHECK(plan(28).mutations.front() == 0.003);
    CHECK(plan(28).mutations.back() == 0.3);
    CHECK(plan(28).childLimit == 1'000'000);
    CHECK(plan(1).mutations.back() == 1);
    CHECK(plan(2000).mutations.back() == 0.003);
}

TEST_CASE("a sweep checks its own values") {
    CHECK_THAT(errorOf(planSweep(prepared(), {.mutations = {0.1, 2}})), contains("rate is 2"));
    CHECK_THAT(errorOf(planSweep(prepared(), {.progenies = {0}})), contains("progeny is 0"));
    CHECK_THAT(errorOf(planSweep(prepared(), {.trials = 0})), contains("trials is 0"));
}

}  // namespace vida::weasel
