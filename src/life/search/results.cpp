#include "life/search/results.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "base/text.hpp"
#include "life/search/soup_ids.hpp"

namespace vida::life::search {
namespace {

void mergeIds(std::vector<std::string>& into, const std::vector<std::string>& more) {
    const auto added = into.insert(into.end(), more.begin(), more.end());
    if (added != into.begin() && added != into.end() && idBefore(*added, added[-1]))
        std::inplace_merge(into.begin(), added, into.end(), idBefore);
}

void joinRanges(std::vector<SoupRange>& ranges) {
    std::ranges::sort(ranges, {}, [](const SoupRange& it) { return std::tie(it.seed, it.first); });
    std::vector<SoupRange> joined;
    for (SoupRange& range : ranges) {
        if (!joined.empty() && joined.back().seed == range.seed &&
            joined.back().end() == range.first)
            joined.back().soups += range.soups;
        else if (range.soups > 0)
            joined.push_back(std::move(range));
    }
    ranges = std::move(joined);
}

/// The first number of `a` whose id is also one of `b`, whose seed is no shorter.
std::optional<std::uint64_t> firstShared(const SoupRange& a, const SoupRange& b) {
    const auto shared = [&](std::uint64_t from, std::uint64_t to) -> std::optional<std::uint64_t> {
        from = std::max(from, a.first);
        return from < std::min(to, a.end()) ? std::optional{from} : std::nullopt;
    };
    if (a.seed == b.seed) return shared(b.first, b.end());
    if (!b.seed.starts_with(a.seed)) return std::nullopt;
    const std::string_view digits = std::string_view{b.seed}.substr(a.seed.size());
    if (digits[0] == '0' || !std::ranges::all_of(digits, isDigit)) return std::nullopt;
    const auto lead = static_cast<std::uint64_t>(parseInteger(digits).value_or(kSoupNumberLimit));
    // The numbers of `b` that have one digit, then those with two, and so on.
    for (std::uint64_t low = 0, high = 10; lead < kSoupNumberLimit / high; low = high, high *= 10) {
        const std::uint64_t base = lead * high;
        if (const auto number =
                shared(base + std::max(low, b.first), base + std::min(high, b.end())))
            return number;
    }
    return std::nullopt;
}

}  // namespace

Status checkApart(const SoupRange& a, const SoupRange& b) {
    if (a.seed.size() > b.seed.size()) return checkApart(b, a);
    if (const auto number = firstShared(a, b))
        return fail("the ranges overlap, and would count soup '{}' twice",
                    printable(soupId(a.seed, *number)));
    return {};
}

void keepLongestLived(std::vector<LongLivedSoup>& kept, const LongLivedSoup& soup) {
    const auto outlives = [&](const LongLivedSoup& other) {
        return soup.lifespan != other.lifespan ? soup.lifespan > other.lifespan
                                               : idBefore(soup.id, other.id);
    };
    kept.insert(std::ranges::find_if(kept, outlives), soup);
    if (kept.size() > kLongestLivedKept) kept.pop_back();
}

std::uint64_t SearchResults::soups() const {
    std::uint64_t total = 0;
    for (const SoupRange& range : ranges) total += range.soups;
    return total;
}

std::uint64_t SearchResults::objects() const {
    std::uint64_t total = 0;
    for (const auto& [code, tally] : census) total += tally.count;
    return total;
}

std::vector<SoupRange> SearchResults::missingFrom(const SoupRange& wanted) const {
    std::vector<SoupRange> missing;
    std::uint64_t from = wanted.first;
    for (const SoupRange& done : ranges) {
        if (done.seed != wanted.seed || done.first >= wanted.end()) continue;
        if (done.first > from) missing.push_back({wanted.seed, from, done.first - from});
        from = std::max(from, done.end());
    }
    if (from < wanted.end()) missing.push_back({wanted.seed, from, wanted.end() - from});
    return missing;
}

Status SearchResults::checkSameKind(const SearchResults& other) const {
    if (rule != other.rule)
        return fail("its rule is {}, not {}", printable(other.rule), printable(rule));
    if (ruleFileHash != other.ruleFileHash)
        return fail("it was searched under another version of the rule file {}", printable(rule));
    if (symmetry != other.symmetry)
        return fail("its symmetry is {}, not {}", printable(other.symmetry), printable(symmetry));
    if (limit != other.limit)
        return fail("its soups had {} generations to settle, not {}", other.limit, limit);
    return {};
}

Status SearchResults::merge(const SearchResults& other) {
    VIDA_CHECK(checkSameKind(other));
    for (const SoupRange& mine : ranges)
        for (const SoupRange& theirs : other.ranges) VIDA_CHECK(checkApart(mine, theirs));
    add(other);
    return {};
}

void SearchResults::add(const SearchResults& other) {
    ranges.insert(ranges.end(), other.ranges.begin(), other.ranges.end());
    joinRanges(ranges);
    for (const auto& [code, theirs] : other.census) {
        ObjectTally& mine = census[code];
        mine.count += theirs.count;
        mergeIds(mine.samples, theirs.samples);
        mine.samples.resize(std::min(mine.samples.size(), kSamplesKept));
    }
    for (const LongLivedSoup& soup : other.longestLived) keepLongestLived(longestLived, soup);
    mergeIds(unsettled, other.unsettled);
    mergeIds(growing, other.growing);
    mergeIds(exploded, other.exploded);
    seconds += other.seconds;
}

const char* whyUnsettled(const SearchResults& results, const std::string& id) {
    const auto among = [&](const std::vector<std::string>& ids) {
        return std::binary_search(ids.begin(), ids.end(), id, idBefore);
    };
    if (among(results.growing)) return tr("keeps growing");
    return among(results.exploded) ? tr("exploded") : tr("no outcome found");
}

std::string explosionNotice(const SearchResults& results) {
    return tr("{} is explosive: {} of {} soups grew until they were given up",
              printable(results.rule), trNumber(results.exploded.size() + results.growing.size()),
              trNumber(results.soups()));
}

std::vector<std::string> commonestFirst(const SearchResults& results) {
    std::vector<std::string> codes;
    for (const auto& [code, tally] : results.census) codes.push_back(code);
    std::ranges::stable_sort(codes, std::greater{}, [&](const std::string& code) {
        return results.census.at(code).count;
    });
    return codes;
}

}  // namespace vida::life::search
