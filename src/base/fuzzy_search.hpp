#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vida {

/// Something that can be found by typing a little of it.
struct SearchCandidate {
    /// What its maker already knows about the query.
    enum class Fit {
        Unknown,
        /// It is listed even if its words do not match, but after those that match well.
        Related,
        /// It comes first.
        Exact
    };

    std::string title;
    /// A word of the query may also be the start of any of these words, which counts for less.
    std::string keywords;
    Fit fit = Fit::Unknown;
    /// What else it is called. A query that is one of these or the title, whatever its case,
    /// accents and spaces, beats every loose match.
    std::vector<std::string> names = {};
};

struct SearchMatch {
    std::size_t index = 0;
    /// The bytes of the title that the query matched, in order.
    std::vector<std::size_t> letters;
};

/// Those that match every word of the query, best first; all of them, in order, if it has no words.
/// A word matches a title that has its letters in order, mostly in runs or at the starts of words:
/// "gosp", "ggg" and "gldr" all find "Gosper glider gun". Case and accents do not count.
std::vector<SearchMatch> fuzzySearch(std::span<const SearchCandidate> candidates,
                                     std::string_view query);

}  // namespace vida
