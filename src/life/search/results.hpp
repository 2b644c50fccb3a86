#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace vida::life::search {

/// The soups whose ids are `seed` and a number from `first` on.
struct SoupRange {
    std::string seed;
    std::uint64_t first = 0;
    std::uint64_t soups = 0;

    [[nodiscard]] std::uint64_t end() const { return first + soups; }
    friend bool operator==(const SoupRange&, const SoupRange&) = default;
};

/// Numbers stay below this, so that they have at most 18 digits and their sums cannot overflow.
inline constexpr std::uint64_t kSoupNumberLimit = 1'000'000'000'000'000'000;
inline constexpr std::size_t kSamplesKept = 5;
inline constexpr std::size_t kLongestLivedKept = 10;

/// The shorter id first, which for one seed is the lower number.
inline bool idBefore(const std::string& a, const std::string& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
}

struct ObjectTally {
    std::uint64_t count = 0;
    /// The first soups, by `idBefore`, that leave one.
    std::vector<std::string> samples;

    friend bool operator==(const ObjectTally&, const ObjectTally&) = default;
};

struct LongLivedSoup {
    std::string id;
    /// The generation in which its final behaviour begins.
    std::uint64_t lifespan = 0;

    friend bool operator==(const LongLivedSoup&, const LongLivedSoup&) = default;
};

/// What a search has found. Apart from `seconds` it depends only on which soups were run, and not
/// on their order or on how they were shared out.
struct SearchResults {
    /// As canonical text.
    std::string rule;
    std::string symmetry;
    /// How many generations a soup was given to settle.
    std::uint64_t limit = 0;
    /// Of a rule file's text, which can change under one name; otherwise empty.
    std::string ruleFileHash;

    /// In order, and with those that touch joined.
    std::vector<SoupRange> ranges;
    /// By apgcode.
    std::map<std::string, ObjectTally> census;
    /// The longest first.
    std::vector<LongLivedSoup> longestLived;
    /// Every soup that is not in the census, by `idBefore`. Some of them are also in one of the
    /// other two lists: see SoupFate::End.
    std::vector<std::string> unsettled;
    std::vector<std::string> growing;
    std::vector<std::string> exploded;
    double seconds = 0;

    [[nodiscard]] std::uint64_t soups() const;
    [[nodiscard]] std::uint64_t objects() const;
    /// Whether most soups exploded or kept growing.
    [[nodiscard]] bool explosive() const {
        return 2 * (exploded.size() + growing.size()) > soups();
    }
    /// The parts of `wanted` that have not been run, in order.
    [[nodiscard]] std::vector<SoupRange> missingFrom(const SoupRange& wanted) const;

    /// Results of the same kind, with no soups.
    [[nodiscard]] SearchResults emptied() const { return {rule, symmetry, limit, ruleFileHash}; }
    /// Fails unless the two have the same rule, symmetry and limit.
    [[nodiscard]] Status checkSameKind(const SearchResults& other) const;
    /// Fails, and changes nothing, unless `other` is of the same kind and has no soup in common.
    Status merge(const SearchResults& other);
    /// As `merge`, for soups that are known to be new.
    void add(const SearchResults& other);

    friend bool operator==(const SearchResults&, const SearchResults&) = default;
};

/// Fails if a soup is in both. Seeds that end in digits can share ids: "a1" + "0" is "a" + "10".
Status checkApart(const SoupRange& a, const SoupRange& b);

/// Keeps the longest of `kept` and `soup`, in order.
void keepLongestLived(std::vector<LongLivedSoup>& kept, const LongLivedSoup& soup);

// These two are in the user's language.
/// A few words on a soup that is listed as unsettled.
const char* whyUnsettled(const SearchResults& results, const std::string& id);
/// For results that are explosive.
std::string explosionNotice(const SearchResults& results);

/// The census's apgcodes, the commonest first.
std::vector<std::string> commonestFirst(const SearchResults& results);

}  // namespace vida::life::search
