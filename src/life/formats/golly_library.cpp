#include "life/formats/golly_library.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <memory>
#include <string>

#include "base/text.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/source.hpp"
#include "life/rules/tables/rule_lookup.hpp"

namespace vida::life {
namespace {

/// The whole lines among a file's first few thousand bytes, inflated if it is compressed.
std::string firstLinesOf(const std::filesystem::path& file) {
    constexpr unsigned kMostBytes = 8192;
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream{gzopen(file.string().c_str(), "rb"),
                                                               gzclose};
    std::string text(kMostBytes, '\0');
    const int got = stream ? gzread(stream.get(), text.data(), kMostBytes) : 0;
    text.resize(std::max(got, 0));
    std::ranges::replace(text, '\r', '\n');
    return text.substr(0, text.rfind('\n') + 1);
}

/// The rule that a line of an RLE, macrocell or MCell file names.
std::optional<std::string_view> ruleNamedIn(std::string_view line) {
    for (const std::string_view tag : {"#r", "#rule", "#golly"})
        if (const auto rule = afterTag(line, tag)) return rule;
    if (!line.starts_with('x') || line.find("rule") == std::string_view::npos) return std::nullopt;
    return trimmed(line.substr(line.rfind('=') + 1));
}

/// Reading a whole file would mean compiling its rule, which is too slow for hundreds of them.
void describeFromComments(LibraryEntry& entry) {
    constexpr std::size_t kLongestDescription = 400;
    const std::string text = firstLinesOf(entry.file);
    Description notes;
    for (Lines lines{text}; const auto line = lines.next();) {
        if (const auto rule = ruleNamedIn(*line))
            entry.rule = printable(*rule);
        else if (afterTag(*line, "#c") || afterTag(*line, "#d") || afterTag(*line, "#o") ||
                 afterTag(*line, "#"))
            addNote(notes, *line);
    }
    entry.discoverer = notes.author;
    std::string words;
    for (const std::string& comment : notes.comments)
        for (std::string_view rest = trimmed(comment); !rest.empty();)
            words.append(words.empty() ? "" : " ").append(takeWord(rest));
    entry.description = printable(words, kLongestDescription);
}

}  // namespace

std::vector<LibraryEntry> gollyLibrary(const std::filesystem::path& patternFolder) {
    std::vector<LibraryEntry> entries =
        patternFilesIn(patternFolder).value_or(std::vector<LibraryEntry>{});
    for (LibraryEntry& entry : entries) {
        const std::filesystem::path below = entry.file.lexically_relative(patternFolder);
        entry.name =
            std::string{kGollyPrefix} + (below.parent_path() / entry.name).generic_string();
        entry.family = ("Golly" / below).parent_path().generic_string();
        if (entry.file.extension() != ".zip") describeFromComments(entry);
    }
    return entries;
}

std::filesystem::path gollyPatternFolder() {
    const auto golly = gollyFolder();
    return golly ? *golly / "Patterns" : "";
}

}  // namespace vida::life
