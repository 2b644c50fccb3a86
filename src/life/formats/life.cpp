// Life 1.05 (blocks of rows) and Life 1.06 (a cell a line). One reader takes both, since files
// often carry the other's first line.
#include <fmt/compile.h>
#include <iterator>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/embedded_rule.hpp"
#include "life/formats/limits.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/plaintext.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

/// What follows `#P`, with or without a space.
std::optional<std::string_view> afterBlockTag(std::string_view line) {
    if (!startsWithAnyCase(line, "#p") || (line.size() > 2 && isLetter(line[2])))
        return std::nullopt;
    return trimmed(line.substr(2));
}

}  // namespace

bool marksLife(std::string_view line) {
    if (!line.starts_with('#')) return false;
    line = trimmed(line.substr(1));
    return startsWithAnyCase(line, "life") && trimmed(line.substr(4)).starts_with("1.0");
}

bool looksLikeLife(std::string_view line, std::string_view text) {
    if (parsePoint(line)) return true;
    if (!isRowOfCells(line)) return false;
    for (Lines lines{text}; const auto other = lines.next();)
        if (afterBlockTag(*other) || afterTag(*other, "#r")) return true;
    return false;
}

Result<Pattern> readLife(const TextSource& source) {
    Pattern pattern;
    NoteFilter notes{source, pattern.description};
    CellBuilder cells{source, 2};
    std::string_view rule;
    Point nextRow;
    bool sawBlock = false;
    for (Lines lines{source.text}; const auto line = lines.next();) {
        if (marksLife(*line)) continue;
        if (const auto corner = afterBlockTag(*line)) {
            const auto point = corner->empty() && !sawBlock ? Point{} : parsePoint(*corner);
            if (!point)
                return source.failAt(*corner, "expected the block's position, like #P -3 7");
            nextRow = *point;
            sawBlock = true;
            pattern.positioned = pattern.positioned || !corner->empty();
            continue;
        }
        if (const auto text = afterTag(*line, "#r")) {
            rule = *text;
            continue;
        }
        VIDA_TRY(const bool isData, notes.isData(*line));
        if (!isData) continue;
        if (startsWithOneOf(*line, ".*OoXx")) {
            VIDA_CHECK(readRowOfCells(source, *line, nextRow, cells));
            source.leaveOut(tr("its {} format", "Life 1.05"));
            ++nextRow.y;
            sawBlock = true;
        } else if (const auto cell = parsePoint(*line)) {
            cells.addRun(nextRow + *cell, 1);
            VIDA_CHECK(cells.check(*line));
            pattern.positioned = true;
        } else {
            return sawBlock
                       ? source.failAt(*line, "expected a row of '.' (dead) and '*' (alive)")
                       : source.failAt(
                             *line, "expected a cell as two whole numbers within 2^61, like -3 7");
        }
    }
    VIDA_CHECK(source.applyRule(rule, pattern));
    VIDA_TRY(pattern.content, cells.finish());
    return pattern;
}

Result<std::string> toLife106(const Pattern& pattern) {
    constexpr std::size_t kShortestLine = 8;  // In any pattern with that many cells.
    if (populationOf(pattern.content) > kMaxFileBytes / kShortestLine)
        return fail("the pattern has too many cells for Life 1.06; save it as .rle or .mc");
    Cells expanded;
    VIDA_TRY(const Cells* cells, listedCells(pattern, expanded));

    std::string text = "#Life 1.06\n";
    text += writeNotes(pattern.description, {"#D Name: ", "#D Author: ", "#D "});
    // Life 1.05's rule line, which Golly reads here too.
    if (const std::string rule = ruleAndGridOf(pattern); rule != ruleAndGridOf({}))
        text += "#R " + rule + '\n';
    cells->forEach([&](Point cell, State) {
        fmt::format_to(std::back_inserter(text), FMT_COMPILE("{} {}\n"), cell.x, cell.y);
    });
    text += embeddedRuleText(pattern, Embedding::AsComments);
    return text;
}

}  // namespace vida::life
