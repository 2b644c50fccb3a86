#pragma once

#include <functional>

#include "base/stop.hpp"
#include "life/analysis/outcome_search.hpp"
#include "life/search/results.hpp"
#include "life/search/soup_ids.hpp"

namespace vida::life::search {

inline constexpr const char* kDefaultSeed = "vida_";

struct SearchPlan {
    Rule rule;
    const Symmetry* symmetry = &symmetries().front();
    SoupRange range{kDefaultSeed};
    /// How many generations a soup is given to settle.
    std::uint64_t limit = kDefaultSearchLimit;
    /// 0 means one a core.
    unsigned threads = 0;
    /// Soups that explode are slow and yield nothing, so by default a search ends once it has seen
    /// most of them do so.
    bool stopsIfExplosive = true;
    double secondsBetweenReports = 1;
};

/// The rule that a search under `rule` runs: History and Super go by their live cells. Fails for
/// one under which nothing can stand alone on the plane.
Result<Rule> ruleToSearch(const Rule& rule);

/// The results of the plan before any soup has run.
Result<SearchResults> noResultsOf(const SearchPlan& plan);

/// Is given the results so far, on one of the search's threads, and on only one at a time. An error
/// ends the search.
using SearchReport = std::function<Status(const SearchResults&)>;

/// Runs those soups of the plan that `results` lacks, in order, and adds them to it. However it
/// ends, `results` is exact for the ranges that it lists. Being stopped is not an error.
Status runSearch(const SearchPlan& plan, SearchResults& results, const Stop& stop = {},
                 const SearchReport& report = {});

}  // namespace vida::life::search
