#include "base/fuzzy_search.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <sstream>
#include <tuple>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace vida {
namespace {

// What a matched letter earns, by where it lies.
constexpr int kAtTitleStart = 12;
constexpr int kAtWordStart = 10;
constexpr int kAfterLeap = 7;  // At the start of a later word than the letter before it.
constexpr int kInRun = 10;
constexpr int kAfterSkip = 3;  // Later in the word that holds the letter before it.
constexpr int kInKeywords = 7;
constexpr int kInRelated = 6;
constexpr int kEndsWord = 3;
/// More than any loose match can earn, and less than Fit::Exact.
constexpr int kWholeName = 1 << 20;
constexpr int kWholeTitle = 1 << 21;
/// A match that earns less than this a letter is chance.
constexpr int kLeastEarned = 5;
constexpr int kNoFuzzyMatch = std::numeric_limits<int>::min() / 2;

struct FuzzyMatch {
    int score = 0;
    std::vector<std::size_t> letters;
};

/// A text without case or accents, and with its spaces and punctuation.
struct PlainText {
    std::string bytes;
    /// For each of those, the character that it came from.
    std::vector<std::string_view> sources;
};

PlainText plainTextOf(std::string_view text) {
    PlainText plain;
    while (!text.empty()) {
        const std::string_view character = takeCharacter(text).bytes;
        const std::string folded = character.size() > 1 ? foldedForSearch(character) : "";
        plain.bytes += folded.empty() ? lowered(character) : folded;
        plain.sources.resize(plain.bytes.size(), character);
    }
    return plain;
}

/// `key` is the query, as foldedForSearch gives it.
int earnedByWholeName(std::string_view key, const SearchCandidate& candidate) {
    const auto isKey = [key](const std::string& name) { return foldedForSearch(name) == key; };
    if (key.empty()) return 0;
    if (isKey(candidate.title)) return kWholeTitle;
    return std::ranges::any_of(candidate.names, isKey) ? kWholeName : 0;
}

bool isWordByte(char c) {
    return isLetter(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80;
}

bool startsWord(std::string_view text, std::size_t at) {
    return at == 0 || !isWordByte(text[at - 1]);
}

/// For a letter at `to`, when the one before it was matched at `from`.
int earnedByStep(std::string_view title, std::size_t from, std::size_t to) {
    if (to == from + 1) return kInRun;
    if (startsWord(title, to)) return kAfterLeap;
    // A character of several bytes is matched whole.
    const bool splits = (static_cast<unsigned char>(title[to]) & 0xc0) == 0x80;
    return !splits && std::all_of(&title[from], &title[to], isWordByte) ? kAfterSkip
                                                                        : kNoFuzzyMatch;
}

/// The best of all the ways to find the word's letters in the title.
std::optional<FuzzyMatch> matchInTitle(std::string_view word, std::string_view title) {
    if (word.size() > title.size()) return std::nullopt;
    struct Way {
        int score = kNoFuzzyMatch;
        std::size_t from = 0;
    };
    // The best way to match the word up to a letter, with that letter at a place.
    std::vector<Way> ways(word.size() * title.size());
    const auto way = [&](std::size_t letter, std::size_t at) -> Way& {
        return ways[letter * title.size() + at];
    };
    for (std::size_t letter = 0; letter < word.size(); ++letter) {
        for (std::size_t at = letter; at < title.size(); ++at) {
            if (title[at] != word[letter]) continue;
            Way& best = way(letter, at);
            if (letter == 0)
                best.score = at == 0 ? kAtTitleStart : startsWord(title, at) ? kAtWordStart : 0;
            for (std::size_t from = 0; letter > 0 && from < at; ++from) {
                const int before = way(letter - 1, from).score;
                if (before < 0) continue;
                if (const int score = before + earnedByStep(title, from, at); score > best.score)
                    best = {score, from};
            }
        }
    }

    FuzzyMatch match{kNoFuzzyMatch, std::vector<std::size_t>(word.size())};
    for (std::size_t at = 0; at < title.size(); ++at) {
        const bool ends = at + 1 == title.size() || !isWordByte(title[at + 1]);
        const int score = way(word.size() - 1, at).score + (ends ? kEndsWord : 0);
        if (score > match.score) std::tie(match.score, match.letters.back()) = std::pair{score, at};
    }
    if (match.score < kLeastEarned * std::ssize(word)) return std::nullopt;
    for (std::size_t letter = word.size() - 1; letter > 0; --letter)
        match.letters[letter - 1] = way(letter, match.letters[letter]).from;
    return match;
}

bool startsAnyWord(std::string_view word, std::string_view text) {
    for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
        if (startsWord(text, at)) return true;
    return false;
}

std::optional<FuzzyMatch> matchEveryWord(std::span<const std::string> words,
                                         const SearchCandidate& candidate) {
    const PlainText title = plainTextOf(candidate.title);
    std::string keywords = plainTextOf(candidate.keywords).bytes;
    for (const std::string& name : candidate.names) keywords += ' ' + plainTextOf(name).bytes;
    FuzzyMatch all;
    for (const std::string& word : words) {
        const std::optional<FuzzyMatch> match = matchInTitle(word, title.bytes);
        const int elsewhere =
            startsAnyWord(word, keywords) ? kInKeywords * static_cast<int>(word.size()) : 0;
        if (!match && elsewhere == 0) return std::nullopt;
        all.score += std::max(match ? match->score : 0, elsewhere);
        if (!match || match->score < elsewhere) continue;
        for (const std::size_t letter : match->letters)
            for (const char& byte : title.sources[letter])
                all.letters.push_back(&byte - candidate.title.data());
    }
    std::ranges::sort(all.letters);
    all.letters.erase(std::unique(all.letters.begin(), all.letters.end()), all.letters.end());
    return all;
}

}  // namespace

std::vector<SearchMatch> fuzzySearch(std::span<const SearchCandidate> candidates,
                                     std::string_view query) {
    std::vector<std::string> words;
    int letters = 0;
    std::istringstream typed{plainTextOf(query).bytes};
    for (std::string word; typed >> word; words.push_back(word))
        letters += static_cast<int>(word.size());

    const std::string key = foldedForSearch(query);
    std::vector<std::pair<int, SearchMatch>> scored;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const SearchCandidate& candidate = candidates[index];
        const int least = candidate.fit == SearchCandidate::Fit::Exact     ? -kNoFuzzyMatch
                          : candidate.fit == SearchCandidate::Fit::Related ? kInRelated * letters
                                                                           : kNoFuzzyMatch;
        FuzzyMatch match = words.empty()
                               ? FuzzyMatch{}
                               : matchEveryWord(words, candidate).value_or(FuzzyMatch{least});
        if (const int whole = earnedByWholeName(key, candidate); whole > 0) match.score = whole;
        if (match.score != kNoFuzzyMatch)
            scored.push_back({std::max(match.score, least), {index, std::move(match.letters)}});
    }
    // Of two titles that match alike, the shorter has less that was not asked for.
    std::ranges::stable_sort(scored, {}, [&](const std::pair<int, SearchMatch>& each) {
        const auto& [score, found] = each;
        return std::pair{-score, found.letters.empty() ? 0 : candidates[found.index].title.size()};
    });
    std::vector<SearchMatch> found;
    for (auto& each : scored) found.push_back(std::move(each.second));
    return found;
}

}  // namespace vida
