#pragma once

#include "life/formats/source.hpp"

// The name, author and comments of a pattern, in the ways that files write them.
namespace vida::life {

/// Keeps a `#` line, a `!` line or a line of plain words. `#N` and `Name:` give the name, `#O` and
/// `Author:` the author.
void addNote(Description& description, std::string_view line);

/// What starts each line of a description in one format.
struct NoteTags {
    std::string_view name;
    std::string_view author;
    std::string_view comment;
};
inline constexpr NoteTags kHashTags{"#N ", "#O ", "#C "};

std::string writeNotes(const Description& description, const NoteTags& tags);

/// Sorts the lines of a format that has no end mark. Words may stand before and after the data, but
/// not within it, where they are more likely a damaged line or the start of another pattern.
class NoteFilter {
public:
    NoteFilter(const TextSource& source, Description& description)
        : source_{source}, description_{description} {}

    /// Keeps the line if it is a note.
    Result<bool> isData(std::string_view line);

private:
    const TextSource& source_;
    Description& description_;
    bool sawData_ = false;
    std::string_view wordsAfterData_;
};

}  // namespace vida::life
