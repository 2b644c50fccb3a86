#include "life/formats/notes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace vida::life {
namespace {

/// Notes are shown in terminals, so they keep no control characters.
std::string oneLine(std::string_view text) {
    std::string line{text};
    std::ranges::replace_if(line, isSpace, ' ');
    return printable(line, std::string::npos);
}

bool fillIfEmpty(std::string& field, std::string_view text) {
    if (!field.empty()) return false;
    field = oneLine(trimmed(text));
    return true;
}

}  // namespace

void addNote(Description& description, std::string_view line) {
    if (line.empty()) return;
    bool mayBeLabelled = true;
    if (line.starts_with('!')) {
        line.remove_prefix(1);
    } else if (line.starts_with('#')) {
        const bool tagged = line.size() >= 2 && (line.size() == 2 || isSpace(line[2]));
        const char tag = tagged ? toLower(line[1]) : '\0';
        line.remove_prefix(tag == 'n' || tag == 'o' || tag == 'c' || tag == 'd' ? 2 : 1);
        if (tag == 'n' && fillIfEmpty(description.name, line)) return;
        if (tag == 'o' && fillIfEmpty(description.author, line)) return;
        mayBeLabelled = tag != 'c';  // Formats with #C have tags of their own for the two.
    }
    if (line.starts_with(' ')) line.remove_prefix(1);
    const auto fills = [&](std::string_view label, std::string& field) {
        return mayBeLabelled && startsWithAnyCase(line, label) &&
               fillIfEmpty(field, line.substr(label.size()));
    };
    if (!fills("name:", description.name) && !fills("author:", description.author))
        description.comments.push_back(oneLine(line));
}

std::string writeNotes(const Description& description, const NoteTags& tags) {
    std::string text;
    const auto add = [&](std::string_view tag, std::string_view words) {
        const std::string line = std::string{tag} + oneLine(words);
        text.append(trimmed(line)) += '\n';
    };
    if (!description.name.empty()) add(tags.name, description.name);
    if (!description.author.empty()) add(tags.author, description.author);
    for (std::string_view comment : description.comments) {
        for (std::size_t end = 0; end != std::string_view::npos; comment.remove_prefix(end + 1)) {
            end = comment.find('\n');
            add(tags.comment, comment.substr(0, end));
        }
    }
    return text;
}

Result<bool> NoteFilter::isData(std::string_view line) {
    if (line.empty()) return false;
    // People draw live cells with '#' too; such a row must not vanish as a comment.
    const bool isHashRow =
        line.find_first_not_of("#.") == std::string_view::npos && line.find('.') != line.npos;
    const bool comment = isComment(line) && !isHashRow;
    if (comment || isProse(line)) {
        if (!comment && sawData_ && wordsAfterData_.empty()) wordsAfterData_ = line;
        addNote(description_, line);
        return false;
    }
    if (!wordsAfterData_.empty())
        return source_.failAt(wordsAfterData_,
                              "there is text in the middle of the pattern; remove it, or make it a "
                              "comment");
    sawData_ = true;
    return true;
}

}  // namespace vida::life
