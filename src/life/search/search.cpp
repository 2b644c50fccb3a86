// Threads take the soups in batches. Finished batches join the results strictly in order, so that
// what has been reported never has a hole in it, and no thread ever waits for a slow soup.
#include "life/search/search.hpp"

#include <algorithm>
#include <mutex>
#include <optional>

#include "base/shielded.hpp"
#include "base/thread_pool.hpp"
#include "life/rules/marked.hpp"
#include "life/rules/rule_text.hpp"
#include "life/rules/tables/rule_file.hpp"
#include "life/search/soup_runner.hpp"

namespace vida::life::search {
namespace {

/// Enough soups to tell an explosive rule by.
constexpr std::uint64_t kTrialSoups = 16;

/// A soup that may be among the longest-lived. Dating it exactly costs several runs, so that waits
/// for a report, by when most have been outlived.
struct Candidate {
    std::uint64_t number = 0;
    std::uint64_t settledBy = 0;
};

struct Batch {
    std::uint64_t index = 0;
    SoupRange range;
    SearchResults found;
    std::vector<Candidate> candidates;
};

/// A soup has to live this long to join the list.
std::uint64_t lifespanToJoin(const std::vector<LongLivedSoup>& longestLived) {
    return longestLived.size() < kLongestLivedKept ? 0 : longestLived.back().lifespan;
}

class SharedSearch {
public:
    SharedSearch(const SearchPlan& plan, const Rule& rule, SearchResults& results, const Stop& stop,
                 const SearchReport& report)
        : plan_{plan},
          rule_{rule},
          stop_{stop},
          report_{report},
          earlierSeconds_{results.seconds},
          results_{results},
          missing_{results.missingFrom(plan.range)},
          toJoin_{lifespanToJoin(results.longestLived)} {
        std::reverse(missing_.begin(), missing_.end());
    }

    Status run() {
        for (const SoupRange& done : results_.ranges)
            for (const SoupRange& range : missing_) VIDA_CHECK(checkApart(done, range));
        if (missing_.empty()) return {};
        ThreadPool pool{plan_.threads};
        // The last dating finds the first thread's memo warm.
        std::vector<std::optional<SoupRunner>> runners(pool.threads());
        pool.forEach(pool.threads(), [&](std::size_t index, unsigned /*thread*/) {
            const Status status = shielded(
                [&] { return work(runners[index].emplace(rule_, *plan_.symmetry, plan_.limit)); });
            const std::lock_guard lock{mutex_};
            if (!status && !stop_.cancelled() && failure_) failure_ = status;
        });
        if (runners[0]) VIDA_CHECK(dateCandidates(*runners[0], candidates_, results_.longestLived));
        results_.seconds = earlierSeconds_ + secondsSince(start_);
        return failure_;
    }

private:
    Status work(SoupRunner& runner) {
        while (std::optional<Batch> batch = takeBatch(runner.quick() ? 128 : 2)) {
            VIDA_CHECK(runBatch(runner, *batch));
            if (handIn(std::move(*batch))) VIDA_CHECK(makeReport(runner));
        }
        return {};
    }

    std::optional<Batch> takeBatch(std::uint64_t mostSoups) {
        const std::lock_guard lock{mutex_};
        if (missing_.empty() || !failure_ || givenUp_ || stop_.due()) return std::nullopt;
        SoupRange& left = missing_.back();
        // They start small, to tell an explosive rule soon and to share out a short search.
        const std::uint64_t soups = std::min(
            left.soups, std::clamp<std::uint64_t>(soupsTaken_ / kTrialSoups, 1, mostSoups));
        Batch batch{batchesTaken_++, {left.seed, left.first, soups}};
        soupsTaken_ += soups;
        left.first += soups;
        left.soups -= soups;
        if (left.soups == 0) missing_.pop_back();
        return batch;
    }

    Status runBatch(SoupRunner& runner, Batch& batch) const {
        std::vector<ObjectTally> tallies;
        for (std::uint64_t number = batch.range.first; number < batch.range.end(); ++number) {
            if (givenUp_) return {};
            const std::string id = soupId(batch.range.seed, number);
            VIDA_TRY(const SoupFate* fate, runner.run(id, stop_));
            if (fate->end != SoupFate::End::Settled) batch.found.unsettled.push_back(id);
            if (fate->end == SoupFate::End::Growing) batch.found.growing.push_back(id);
            if (fate->end == SoupFate::End::Exploded) batch.found.exploded.push_back(id);
            if (fate->end != SoupFate::End::Settled) continue;

            for (const Kind kind : fate->objects) {
                if (kind >= tallies.size()) tallies.resize(kind + 1);
                std::vector<std::string>& samples = tallies[kind].samples;
                ++tallies[kind].count;
                if (samples.empty() || (samples.size() < kSamplesKept && samples.back() != id))
                    samples.push_back(id);
            }
            VIDA_CHECK(noteLifespan(runner, number, *fate, batch));
        }
        for (Kind kind = 0; kind < tallies.size(); ++kind)
            if (tallies[kind].count > 0)
                batch.found.census.emplace(runner.apgcode(kind), std::move(tallies[kind]));
        batch.found.ranges = {batch.range};
        return {};
    }

    Status noteLifespan(SoupRunner& runner, std::uint64_t number, const SoupFate& fate,
                        Batch& batch) const {
        // Where all soups die young, every one is a candidate. One thread could not date them all.
        constexpr std::uint64_t kYoung = 500;
        const std::uint64_t toJoin = toJoin_;
        if (fate.settledBy < toJoin) return {};
        if (!fate.exact && (toJoin == 0 || toJoin > kYoung)) {
            batch.candidates.push_back({number, fate.settledBy});
            return {};
        }
        LongLivedSoup soup{soupId(batch.range.seed, number), fate.settledBy};
        if (!fate.exact) {
            VIDA_TRY(soup.lifespan, runner.lifespan(soup.id));
        }
        keepLongestLived(batch.found.longestLived, soup);
        return {};
    }

    /// Returns whether this thread is to make a report.
    bool handIn(Batch batch) {
        const std::lock_guard lock{mutex_};
        const std::uint64_t index = batch.index;
        finished_.emplace(index, std::move(batch));
        while (!givenUp_ && finished_.contains(batchesJoined_)) {
            const Batch next = std::move(finished_.extract(batchesJoined_++).mapped());
            results_.add(next.found);
            candidates_.insert(candidates_.end(), next.candidates.begin(), next.candidates.end());
            givenUp_ =
                plan_.stopsIfExplosive && results_.soups() >= kTrialSoups && results_.explosive();
        }
        if (reporting_ || !nextReport_.due()) return false;
        reporting_ = true;
        return true;
    }

    Status makeReport(SoupRunner& runner) {
        std::unique_lock lock{mutex_};
        SearchResults copy = results_;
        std::vector<Candidate> candidates = std::exchange(candidates_, {});
        lock.unlock();

        const std::vector<LongLivedSoup> before = copy.longestLived;
        VIDA_CHECK(dateCandidates(runner, candidates, copy.longestLived));
        toJoin_ = lifespanToJoin(copy.longestLived);
        copy.seconds = earlierSeconds_ + secondsSince(start_);
        Status status = report_ ? report_(copy) : Status{};

        lock.lock();
        for (const LongLivedSoup& soup : copy.longestLived)
            if (std::ranges::count(before, soup) == 0)
                keepLongestLived(results_.longestLived, soup);
        reporting_ = false;
        nextReport_ = Stop::after(plan_.secondsBetweenReports);
        return status;
    }

    Status dateCandidates(SoupRunner& runner, std::vector<Candidate>& candidates,
                          std::vector<LongLivedSoup>& longestLived) const {
        std::ranges::sort(candidates, std::greater{}, &Candidate::settledBy);
        for (const Candidate& candidate : candidates) {
            if (candidate.settledBy < lifespanToJoin(longestLived)) break;
            LongLivedSoup soup{soupId(plan_.range.seed, candidate.number)};
            VIDA_TRY(soup.lifespan, runner.lifespan(soup.id));
            keepLongestLived(longestLived, soup);
        }
        return {};
    }

    const SearchPlan& plan_;
    const Rule& rule_;
    const Stop& stop_;
    const SearchReport& report_;
    const Clock::time_point start_ = Clock::now();
    const double earlierSeconds_;

    std::mutex mutex_;  // For all below but the atomics.
    SearchResults& results_;
    /// The last is run first.
    std::vector<SoupRange> missing_;
    std::uint64_t soupsTaken_ = 0;
    std::uint64_t batchesTaken_ = 0;
    std::uint64_t batchesJoined_ = 0;
    std::map<std::uint64_t, Batch> finished_;
    std::vector<Candidate> candidates_;
    Stop nextReport_ = Stop::after(plan_.secondsBetweenReports);
    bool reporting_ = false;
    Status failure_;
    std::atomic<bool> givenUp_ = false;
    std::atomic<std::uint64_t> toJoin_;
};

}  // namespace

Result<Rule> ruleToSearch(const Rule& rule) {
    if (rule.fillsEmptySpace())
        return fail("{} fills empty space, so its soups cannot run on the infinite plane",
                    toString(rule));
    return withoutMarks(rule);
}

Result<SearchResults> noResultsOf(const SearchPlan& plan) {
    VIDA_TRY(const Rule rule, ruleToSearch(plan.rule));
    return SearchResults{toString(rule), std::string{plan.symmetry->name}, plan.limit,
                         rule.file() != nullptr ? shortHash(rule.file()->text) : ""};
}

Status runSearch(const SearchPlan& plan, SearchResults& results, const Stop& stop,
                 const SearchReport& report) {
    VIDA_TRY(const Rule rule, ruleToSearch(plan.rule));
    VIDA_TRY(const SearchResults none, noResultsOf(plan));
    VIDA_CHECK(none.checkSameKind(results));
    return SharedSearch{plan, rule, results, stop, report}.run();
}

}  // namespace vida::life::search
