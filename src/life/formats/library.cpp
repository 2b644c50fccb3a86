#include "life/formats/library.hpp"

#include <algorithm>
#include <tuple>

#include "base/embedded_file.hpp"
#include "base/error_cause.hpp"
#include "base/text.hpp"
#include "life/formats/library_families.hpp"
#include "life/formats/source.hpp"

namespace vida::embedded {
std::span<const EmbeddedFile> patterns();
}

namespace vida::life {
namespace {

namespace fs = std::filesystem;

void readLibraryComment(std::string_view comment, LibraryEntry& entry) {
    if (const auto year = afterTag(comment, "year:")) {
        entry.year =
            static_cast<int>(std::clamp<std::int64_t>(parseInteger(*year).value_or(0), 0, 9999));
    } else if (const auto behaviour = afterTag(comment, "behaviour:")) {
        entry.behaviour = *behaviour;
    } else if (auto names = afterTag(comment, "also called:")) {
        while (!names->empty()) {
            const std::string_view alias = names->substr(0, names->find(','));
            entry.aliases.emplace_back(trimmed(alias));
            names->remove_prefix(std::min(alias.size() + 1, names->size()));
        }
    } else if (entry.description.empty()) {
        entry.description = trimmed(comment);
    }
}

/// What follows "rule = " in a built-in pattern.
std::string_view ruleInHeader(std::string_view text) {
    constexpr std::string_view kKey = ", rule = ";
    text.remove_prefix(text.find(kKey) + kKey.size());
    return trimmed(text.substr(0, text.find('\n')));
}

void describeFromFile(LibraryEntry& entry) {
    // Every start lists the built-in patterns, and must not wait for their tables to be built.
    static const Rule kAnyStates = Rule{}.withStates(kMaxStates);
    const bool builtIn = entry.file.empty();
    const auto pattern = builtIn ? entry.load({.rule = kAnyStates}) : entry.load();
    if (!pattern) {
        entry.description = pattern.error().message;
        return;
    }
    if (!pattern->description.name.empty()) entry.title = pattern->description.name;
    entry.discoverer = pattern->description.author;
    entry.rule = builtIn ? std::string{ruleInHeader(entry.text)} : ruleAndGridOf(*pattern);
    entry.size = boundsOf(pattern->content).value_or(Rect{}).size();
    for (const std::string& comment : pattern->description.comments)
        readLibraryComment(comment, entry);
}

LibraryEntry entryAt(const fs::path& path) {
    const std::string name = (path.extension() == ".gz" ? path.stem() : path).stem().string();
    return {.name = name, .title = name, .family = path.parent_path().filename().string()};
}

}  // namespace

Result<Pattern> LibraryEntry::load(const ReadOptions& options) const {
    return file.empty() ? readPattern(text, name, options) : loadPattern(file, options);
}

std::vector<LibraryEntry> builtInLibrary() {
    std::vector<LibraryEntry> entries;
    for (const EmbeddedFile& file : embedded::patterns()) {
        LibraryEntry& entry = entries.emplace_back(entryAt(file.name));
        std::ranges::replace(entry.family, '-', ' ');
        entry.text = file.bytes;
        describeFromFile(entry);
    }
    std::ranges::sort(entries, {}, [](const LibraryEntry& entry) {
        return std::tuple{familyOf(entry), entry.size.width * entry.size.height,
                          std::string_view{entry.name}};
    });
    return entries;
}

Result<std::vector<LibraryEntry>> patternFilesIn(const fs::path& folder) {
    // Listing must stay quick even if the user picks a home folder or a vast collection.
    constexpr std::size_t kMostVisited = 100'000;

    std::error_code error;
    fs::recursive_directory_iterator walk{folder, fs::directory_options::skip_permission_denied,
                                          error};
    if (error) return fail("{}: cannot read the folder: {}", folder.string(), causeOf(error));
    std::vector<fs::path> files;
    for (std::size_t visited = 0; !error && walk != fs::end(walk) && visited < kMostVisited;
         walk.increment(error), ++visited) {
        std::error_code ignored;
        if (walk->path().filename().string().starts_with('.'))
            walk.disable_recursion_pending();
        else if (hasPatternExtension(walk->path()) && walk->is_regular_file(ignored))
            files.push_back(walk->path());
    }
    std::ranges::sort(files, {}, [](const fs::path& path) {
        return std::pair{path.parent_path(), path.filename()};
    });

    std::vector<LibraryEntry> entries;
    for (const fs::path& path : files) entries.emplace_back(entryAt(path)).file = path;
    return entries;
}

Result<std::vector<LibraryEntry>> folderLibrary(const fs::path& folder) {
    constexpr std::uintmax_t kLargestDescribed = 64 << 10;
    std::uintmax_t bytesToDescribe = 32 << 20;
    VIDA_TRY(std::vector<LibraryEntry> entries, patternFilesIn(folder));
    for (LibraryEntry& entry : entries) {
        std::error_code error;
        const std::uintmax_t bytes = fs::file_size(entry.file, error);
        if (bytes > std::min(kLargestDescribed, bytesToDescribe)) continue;
        bytesToDescribe -= bytes;
        describeFromFile(entry);
    }
    return entries;
}

}  // namespace vida::life
