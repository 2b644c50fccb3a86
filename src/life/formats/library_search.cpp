#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/unicode.hpp"
#include "life/formats/apgcode.hpp"
#include "life/formats/golly_library.hpp"
#include "life/formats/library.hpp"
#include "life/formats/library_families.hpp"
#include "life/formats/source.hpp"

namespace vida::life {
namespace {

std::vector<std::string> nameKeysOf(const LibraryEntry& entry) {
    std::vector<std::string> keys{foldedForSearch(entry.name), foldedForSearch(entry.title)};
    if (entry.file.empty()) keys.push_back(foldedForSearch(tr(entry.title)));
    for (const std::string& alias : entry.aliases) keys.push_back(foldedForSearch(alias));
    return keys;
}

/// Lower is better; nothing if some word of the query is not found.
std::optional<int> rankOf(const LibraryEntry& entry, std::string_view query) {
    const std::string whole = foldedForSearch(query);
    std::string haystack;
    int rank = 4;
    for (const std::string& key : nameKeysOf(entry)) {
        const std::size_t at = key.find(whole);
        if (at != std::string::npos) rank = std::min(rank, key == whole ? 0 : at == 0 ? 1 : 2);
        haystack += key + ' ';
    }
    const auto holdsEveryWord = [&] {
        for (std::string_view rest = query; !rest.empty();)
            if (haystack.find(foldedForSearch(takeWord(rest))) == std::string::npos) return false;
        return true;
    };
    if (rank < 4) return rank;
    if (holdsEveryWord()) return 3;
    if (const auto family = familyOf(entry); family != kLibraryFamilies.end())
        haystack += foldedForSearch(family->translations);
    for (const std::string& text :
         {entry.family, entry.rule, entry.discoverer, entry.behaviour, entry.description,
          tr(entry.description), std::to_string(entry.year)})
        haystack += ' ' + foldedForSearch(text);
    return holdsEveryWord() ? std::optional{rank} : std::nullopt;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j)
            diagonal = std::exchange(
                row[j + 1], std::min({row[j] + 1, row[j + 1] + 1, diagonal + (c == b[j] ? 0 : 1)}));
    }
    return row.back();
}

std::string nearNames(std::span<const LibraryEntry> entries, std::string_view name) {
    constexpr std::size_t kMostNames = 4;
    const std::string key = foldedForSearch(name.substr(0, 64));
    std::vector<std::pair<std::size_t, std::string_view>> near;
    for (const LibraryEntry& entry : entries) {
        std::size_t best = std::string::npos;
        for (const std::string& other : nameKeysOf(entry)) {
            const bool within = key.size() >= 3 && other.find(key) != std::string::npos;
            best = std::min({best, editDistance(key, other), within ? 2 : best});
        }
        if (best <= std::max<std::size_t>(2, key.size() / 4)) near.emplace_back(best, entry.name);
    }
    std::ranges::sort(near);
    std::string list;
    for (std::size_t i = 0; i < std::min(near.size(), kMostNames); ++i)
        list += fmt::format("{}{}", i == 0 ? "" : ", ", near[i].second);
    return list;
}

}  // namespace

std::vector<std::size_t> searchLibrary(std::span<const LibraryEntry> entries,
                                       std::string_view query) {
    std::vector<std::pair<int, std::size_t>> ranked;
    const bool everything = foldedForSearch(query).empty();
    for (std::size_t i = 0; i < entries.size(); ++i)
        if (const auto rank = everything ? 0 : rankOf(entries[i], query))
            ranked.emplace_back(*rank, i);
    std::ranges::sort(ranked);
    std::vector<std::size_t> indices;
    for (const auto& [rank, index] : ranked) indices.push_back(index);
    return indices;
}

Result<Pattern> findPattern(std::string_view nameOrApgcode,
                            const std::optional<Rule>& apgcodeRule) {
    const std::string_view name = trimmed(nameOrApgcode);
    if (isApgcode(name)) return readPattern(name, "apgcode", {.apgcodeRule = apgcodeRule});
    // Listing the library reads every pattern, and a show may ask thousands of times.
    static const std::vector<LibraryEntry> entries = builtInLibrary();
    const std::string key = foldedForSearch(name);
    for (const LibraryEntry& entry : entries)
        if (std::ranges::count(nameKeysOf(entry), key) > 0) return entry.load();

    const std::vector<LibraryEntry> golly = gollyLibrary();
    std::vector<LibraryEntry> named;
    std::ranges::copy_if(golly, std::back_inserter(named), [&](const LibraryEntry& entry) {
        return std::ranges::count(nameKeysOf(entry), key) > 0;
    });
    // Punctuation tells some of Golly's names apart.
    for (const LibraryEntry& entry : named)
        if (named.size() == 1 || entry.name == name) return entry.load();
    if (!named.empty())
        return fail("Golly has more than one pattern called '{}'; use {} or {}", printable(name),
                    named[0].name, named[1].name);
    const bool ofGolly = name.starts_with(kGollyPrefix);
    const std::string near = nearNames(ofGolly ? golly : entries, name);
    const char* command = ofGolly ? "vida patterns --golly" : "vida patterns";
    if (near.empty())
        return fail("there is no pattern called '{}'; '{}' lists them all", printable(name),
                    command);
    return fail("there is no pattern called '{}'; did you mean {}? '{}' lists them all",
                printable(name), near, command);
}

}  // namespace vida::life
