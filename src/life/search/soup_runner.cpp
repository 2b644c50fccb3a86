#include "life/search/soup_runner.hpp"

#include <algorithm>
#include <array>

#include "life/analysis/census.hpp"
#include "life/engines/simd/simd.hpp"

namespace vida::life::search {
namespace {

/// Under most rules that settle at all, most soups do so within this many generations.
constexpr std::uint64_t kFirstTry = 512;
/// Few soups that will settle keep growing for so long.
constexpr std::uint64_t kShortestWatch = 8192;
/// A soup with more has exploded.
constexpr std::uint64_t kMostSoupCells = 25'000;

}  // namespace

SoupRunner::SoupRunner(const Rule& rule, const Symmetry& symmetry, std::uint64_t limit,
                       const TileKernels& kernels)
    : rule_{rule}, symmetry_{symmetry}, limit_{limit}, memo_{rule} {
    const auto* table = std::get_if<BlockTable>(&rule.transition());
    if (table != nullptr && table->states == 2)
        quick_ = std::make_unique<QuickRun>(*table, memo_, kernels);
}

Result<const SoupFate*> SoupRunner::run(std::string_view id, const Stop& stop) {
    if (stop.cancelled()) return fail("interrupted");
    memo_.forgetIfFull();
    if (quick_) {
        makeSoup(id, symmetry_, cells_);
        quick_->run(cells_, static_cast<Coord>(limit_), fate_);
    } else {
        VIDA_CHECK(runOnEngine(id, std::min(limit_, kFirstTry), stop));
        if (fate_.end == SoupFate::End::Growing) fate_.end = SoupFate::End::Unknown;
    }
    if (fate_.end != SoupFate::End::Unknown) return &fate_;

    // Most of the rest grow for ever, and the search for an outcome would take seconds to give up.
    const std::uint64_t watched =
        quick_ ? std::max<std::uint64_t>(2 * quick_->generation(), kShortestWatch)
               : 4 * kShortestWatch;
    VIDA_TRY(fate_.end, watchGrowth(id, watched, stop));
    if (fate_.end == SoupFate::End::Unknown) VIDA_CHECK(runOnEngine(id, limit_, stop));
    return &fate_;
}

Result<std::uint64_t> SoupRunner::lifespan(std::string_view id, const Stop& stop) {
    if (quick_) {
        makeSoup(id, symmetry_, cells_);
        Shape soup;
        for (const Point cell : cells_) soup.push_back({cell});
        std::sort(soup.begin(), soup.end());
        soup.erase(std::unique(soup.begin(), soup.end()), soup.end());
        std::vector<Point> next;
        for (const ShapeCell& cell : ShapeRunner{rule_}.next(soup, false)) next.push_back(cell.at);
        if (const auto since = quick_->lifespan(cells_, next, static_cast<Coord>(limit_)))
            return *since;
    }
    VIDA_CHECK(runOnEngine(id, std::max(limit_, kDefaultSearchLimit), stop));
    return fate_.settledBy;
}

Result<SoupFate::End> SoupRunner::watchGrowth(std::string_view id, std::uint64_t generations,
                                              const Stop& stop) const {
    constexpr std::uint64_t kStride = 64;
    VIDA_TRY(const auto engine, simd::makeSimdEngine({}, rule_, 1));
    VIDA_CHECK(engine->load(soupPattern(id, symmetry_, rule_).content));
    // Sums over the second eighth of the time, the second quarter, and the second half.
    std::array<std::uint64_t, 3> sums{};
    for (std::uint64_t age = kStride; age <= std::min(generations, limit_); age += kStride) {
        if (stop.cancelled()) return fail("interrupted");
        VIDA_CHECK(engine->advance(kStride));
        const std::uint64_t population = engine->population().atMost(kMostSoupCells + 1);
        if (population > kMostSoupCells) return SoupFate::End::Exploded;
        if (8 * age > generations)
            sums[2 * age > generations ? 2 : 4 * age > generations ? 1 : 0] += population;
    }
    // Each is over twice as long as the one before.
    const bool grows = 5 * sums[2] > 12 * sums[1] && 5 * sums[1] > 12 * sums[0];
    return grows && generations <= limit_ ? SoupFate::End::Growing : SoupFate::End::Unknown;
}

Status SoupRunner::runOnEngine(std::string_view id, std::uint64_t limit, const Stop& stop) {
    fate_ = {.exact = true};
    VIDA_TRY(const auto engine, simd::makeSimdEngine({}, rule_, 1));
    VIDA_CHECK(engine->load(soupPattern(id, symmetry_, rule_).content));

    std::atomic<bool> givenUp = false;
    SearchOptions options{.limit = limit, .stop = {.cancel = &givenUp}};
    options.progress = [&](std::uint64_t /*generations*/) {
        if (engine->population() > kMostSoupCells) fate_.end = SoupFate::End::Exploded;
        givenUp = fate_.end == SoupFate::End::Exploded || stop.cancelled();
    };
    const Result<Outcome> outcome = findOutcome(*engine, options);
    if (stop.cancelled()) return fail("interrupted");
    if (givenUp) return {};
    VIDA_CHECK(outcome);
    if (outcome->kind == Outcome::Kind::Growing) fate_.end = SoupFate::End::Growing;
    if (!outcome->proved()) return {};

    VIDA_CHECK(engine->advance(outcome->censusDelay));
    VIDA_TRY(const Census census,
             takeUnnamedCensus({engine->snapshot(), rule_, {}, engine->generation()},
                               outcome->period, stop));
    fate_.end = SoupFate::End::Settled;
    fate_.settledBy = outcome->since.atMost(limit);
    for (const CensusEntry& entry : census.entries)
        fate_.objects.insert(fate_.objects.end(), entry.places.size(), memo_.kindOf(entry.apgcode));
    return {};
}

}  // namespace vida::life::search
