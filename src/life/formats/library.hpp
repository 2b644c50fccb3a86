#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "life/formats/formats.hpp"

namespace vida::life {

struct LibraryEntry {
    /// As `--pattern` takes it: "gosper-gun".
    std::string name;
    std::string title;
    /// "still lifes", "guns" and so on; for a user's file, the name of its folder.
    std::string family;
    std::string rule;
    /// What to watch for. For a user's file that cannot be read, the reason.
    std::string description;
    std::string discoverer;
    /// 0 if unknown.
    int year = 0;
    /// Other names, the Spanish and Catalan ones among them.
    std::vector<std::string> aliases;
    /// What it does, in one of the forms of docs/formats.md: "period 15".
    std::string behaviour;
    /// Of the bounding box; 0 by 0 for a user's file that is too large to read just for a list.
    Size size;

    /// A user's file; empty for a built-in pattern, which has `text` instead.
    std::filesystem::path file;
    std::string_view text;

    [[nodiscard]] Result<Pattern> load(const ReadOptions& options = {}) const;
};

/// Family by family, still lifes first, and within each from small to large.
std::vector<LibraryEntry> builtInLibrary();

/// The pattern files in a folder and those below it, in order of their paths. Fails only if the
/// folder itself cannot be read.
Result<std::vector<LibraryEntry>> folderLibrary(const std::filesystem::path& folder);
/// The same without reading the files, so with nothing but their names.
Result<std::vector<LibraryEntry>> patternFilesIn(const std::filesystem::path& folder);

/// The indices of the entries that hold every word of `query`, best first; all of them for an empty
/// query. Letter case, accents and punctuation do not count.
std::vector<std::size_t> searchLibrary(std::span<const LibraryEntry> entries,
                                       std::string_view query);

/// A built-in pattern by its name, title or an alias, or an apgcode; failing those, one of an
/// installed Golly's by its name or title. A miss suggests near names.
Result<Pattern> findPattern(std::string_view nameOrApgcode,
                            const std::optional<Rule>& apgcodeRule = {});

}  // namespace vida::life
