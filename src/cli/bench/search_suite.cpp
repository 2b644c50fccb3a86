// How many soups a second the search runs. Each run starts with nothing remembered.
#include "base/thread_pool.hpp"
#include "cli/bench/bench.hpp"
#include "life/rules/rule_text.hpp"
#include "life/search/search.hpp"

namespace vida::cli {
namespace {

Result<Measurement> timeSoups(Bench& bench, std::string_view rule, std::string_view symmetry,
                              std::uint64_t soupsEach, unsigned threads) {
    life::search::SearchPlan plan{.threads = threads};
    VIDA_TRY(plan.rule, life::parseRule(rule));
    VIDA_TRY(plan.symmetry, life::search::findSymmetry(symmetry));
    plan.range.soups = soupsEach * threads;
    Measurement measurement{fmt::format("A soup search under {} with symmetry {}", rule, symmetry),
                            threads == 1 ? "one thread" : fmt::format("{} threads", threads),
                            {},
                            static_cast<double>(plan.range.soups),
                            "soups"};
    for (int repeat = 0; repeat < bench.repeats; ++repeat) {
        VIDA_TRY(life::search::SearchResults results, life::search::noResultsOf(plan));
        VIDA_CHECK(life::search::runSearch(plan, results, {.cancel = Environment::interrupted()}));
        measurement.seconds.push_back(results.seconds);
    }
    bench.add(measurement);
    return measurement;
}

}  // namespace

Status benchSearch(Bench& bench) {
    constexpr std::uint64_t kLifeSoups = 50'000;
    VIDA_TRY(const Measurement one, timeSoups(bench, "B3/S23", "C1", kLifeSoups, 1));
    bench.add(Target{"Life soups a second on one thread", one.rate(), 3000});
    bench.add(Target{"the same, against apgsearch's best published figure", one.rate(), 9300});
    if (const unsigned threads = ThreadPool{bench.environment.resources.threads}.threads();
        threads > 1) {
        VIDA_TRY(const Measurement all, timeSoups(bench, "B3/S23", "C1", kLifeSoups, threads));
        bench.add(Target{"Life soups a second on each of all threads", all.rate() / threads, 3000});
    }
    VIDA_CHECK(timeSoups(bench, "B3/S23", "D8_1", 3000, 1));
    VIDA_CHECK(timeSoups(bench, "B38/S238", "C1", 10'000, 1));
    VIDA_CHECK(timeSoups(bench, "B3/S2-i34q", "C1", 10'000, 1));
    return {};
}

}  // namespace vida::cli
