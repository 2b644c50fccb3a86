// David Bell's dblife: rows as in plaintext, but with repeat counts, as in 23.O15.3O.
#include "base/text.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/readers.hpp"
#include "life/formats/run_decoder.hpp"

namespace vida::life {
namespace {

/// Such as 3k2h@!, which moves dblife's cursor to where the picture starts.
bool isCursorCommand(std::string_view line) {
    if (line.ends_with('!')) line.remove_suffix(1);
    return line.ends_with('@') &&
           line.find_first_not_of("0123456789hjklyubnHJKLYUBN") == line.size() - 1;
}

bool isCountedRow(std::string_view line) {
    return line.find_first_not_of("0123456789.Oo") == line.npos && !isDigit(line.back());
}

}  // namespace

bool looksLikeDblife(std::string_view /*line*/, std::string_view text) {
    bool hasCommand = false;
    bool hasCounts = false;
    bool hasDots = false;
    for (Lines lines{text}; const auto line = lines.next();) {
        if (line->empty() || isComment(*line)) continue;
        if (isCursorCommand(*line)) {
            hasCommand = true;
        } else if (isCountedRow(*line)) {
            hasCounts = hasCounts || line->find_first_not_of(".Oo") != line->npos;
            hasDots = hasDots || line->find('.') != line->npos;
        } else if (!isProse(*line)) {
            return hasCommand;
        }
    }
    // With no dot, 3O is an RLE body in capitals.
    return hasCommand || (hasCounts && hasDots);
}

Result<Pattern> readDblife(const TextSource& source) {
    Pattern pattern;
    VIDA_CHECK(source.applyRule({}, pattern));
    NoteFilter notes{source, pattern.description};
    RunDecoder decoder{source, RunDecoder::Dialect::Capitals, 2, {}};
    bool sawRow = false;
    for (Lines lines{source.text}; const auto line = lines.next();) {
        if (isCursorCommand(*line)) {
            if (sawRow)
                return source.failAt(*line, "vida follows no dblife commands within the picture");
            continue;
        }
        VIDA_TRY(const bool isRow, notes.isData(*line));
        if (isRow && !isCountedRow(*line))
            return source.failAt(
                *line,
                "expected a row of '.' (dead) and 'O' (alive), each of which may follow a count");
        if (isRow) VIDA_CHECK(decoder.feed(*line));
        sawRow = sawRow || isRow;
        if (isRow || (sawRow && line->empty())) decoder.endRow();
    }
    VIDA_TRY(pattern.content, decoder.finish());
    return pattern;
}

}  // namespace vida::life
