#include "life/formats/plaintext.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "life/formats/limits.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

bool isLiveSign(char c) {
    return c == 'O' || c == '*' || c == 'o' || c == 'X' || c == 'x';
}

bool isCellSign(char c) {
    return c == '.' || isLiveSign(c);
}

}  // namespace

bool isRowOfCells(std::string_view line) {
    return std::ranges::all_of(line, isCellSign);
}

Status readRowOfCells(const TextSource& source, std::string_view row, Point start,
                      CellBuilder& cells) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        if (isLiveSign(row[x]))
            cells.addRun(start + Point{static_cast<Coord>(x), 0}, 1);
        else if (row[x] != '.')
            return source.failAt(row.substr(x),
                                 "unexpected {}; expected '.' (dead), or 'O' or '*' (alive)",
                                 quotedCharacter(row.substr(x)));
    }
    return cells.check(row);
}

bool looksLikePlaintext(std::string_view line, std::string_view text) {
    // A row of 'o' alone may also open a wrapped RLE body.
    const std::string_view rest = text.substr(line.data() - text.data());
    if (line.find_first_not_of("oO") == line.npos && rest.find('$') != rest.npos) return false;
    if (line.find_first_of("0123456789$!") != std::string_view::npos) return false;
    return 2 * static_cast<std::size_t>(std::ranges::count_if(line, isCellSign)) >= line.size() ||
           line.starts_with('.');
}

Result<Pattern> readPlaintext(const TextSource& source) {
    Pattern pattern;
    VIDA_CHECK(source.applyRule({}, pattern));
    NoteFilter notes{source, pattern.description};
    CellBuilder cells{source, 2};
    Coord y = 0;
    std::size_t firstIndent = 0;
    std::string_view unevenRow;
    bool hasDots = false;
    for (Lines lines{source.text}; const auto line = lines.next();) {
        if (line->empty() && y > 0) ++y;
        VIDA_TRY(const bool isRow, notes.isData(*line));
        if (!isRow) continue;
        if (y == 0) firstIndent = lines.indent();
        if (lines.indent() != firstIndent && unevenRow.empty()) unevenRow = *line;
        hasDots = hasDots || line->find('.') != std::string_view::npos;
        VIDA_CHECK(readRowOfCells(source, *line, {0, y++}, cells));
    }
    if (!unevenRow.empty() && !hasDots)
        return source.failAt(unevenRow,
                             "the rows are indented unevenly, so spaces may stand for dead cells; "
                             "write dead cells as '.'");
    VIDA_TRY(pattern.content, cells.finish());
    return pattern;
}

Result<std::string> toPlaintext(const Pattern& pattern) {
    VIDA_TRY(const Rect box, boundsOf(pattern.content));
    const Coord stride = box.width + 1;
    if (box.height > static_cast<Coord>(kMaxFileBytes) / stride)
        return fail("a pattern of {}x{} cells is too large for plaintext; save it as .rle or .mc",
                    box.width, box.height);
    Cells expanded;
    VIDA_TRY(const Cells* cells, listedCells(pattern, expanded));

    std::string text = writeNotes(pattern.description, {"!Name: ", "!Author: ", "! "});
    if (box.empty()) return text + ".\n";
    const std::size_t top = text.size();
    text.append(stride * box.height, '.');
    for (Coord y = 0; y < box.height; ++y) text[top + y * stride + box.width] = '\n';
    cells->forEach(
        [&](Point cell, State) { text[top + (cell.y - box.y) * stride + (cell.x - box.x)] = 'O'; });
    return text;
}

}  // namespace vida::life
