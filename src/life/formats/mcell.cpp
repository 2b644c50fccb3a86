#include "base/text.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/readers.hpp"
#include "life/formats/run_decoder.hpp"

namespace vida::life {
namespace {

struct McellHeader {
    std::string_view game;
    std::string_view rule;
    std::string_view gollyRule;
    std::string_view board;
    std::string_view wrap;
};

McellHeader readMcellHeader(const TextSource& source, Description& description) {
    McellHeader header;
    for (Lines lines{source.text}; const auto line = lines.next();) {
        const auto take = [&](std::string_view tag, std::string_view& field) {
            field = afterTag(*line, tag).value_or(field);
        };
        take("#game", header.game);
        take("#rule", header.rule);
        take("#golly", header.gollyRule);
        take("#board", header.board);
        take("#wrap", header.wrap);
        if (afterTag(*line, "#d") || afterTag(*line, "#n")) addNote(description, *line);
    }
    return header;
}

Status applyMcellHeader(const TextSource& source, const McellHeader& header, Pattern& pattern) {
    const std::string game = lowered(header.game);
    const bool known =
        game.empty() || game == "life" || game == "generations" || game == "larger than life";
    if (!known && header.gollyRule.empty() && !source.options.rule)
        return source.failAt(header.game,
                             "MCell's game '{}' is unknown: vida runs Life, Generations and Larger "
                             "than Life",
                             printable(header.game));
    VIDA_CHECK(
        source.applyRule(header.gollyRule.empty() ? header.rule : header.gollyRule, pattern));
    if (header.board.empty()) return {};

    const auto grid = parseSize(header.board).and_then([&](Size size) {
        return Topology::make(header.wrap == "1" ? Edges::Wrap : Edges::Wall, size);
    });
    if (!grid) return source.failAt(header.board, "{}", grid.error().message);
    pattern.topology = *grid;
    return {};
}

}  // namespace

bool marksMcell(std::string_view line) {
    return startsWithAnyCase(line, "#mcell") ||
           afterTag(line, "#l").value_or("").find('$') != std::string_view::npos;
}

Result<Pattern> readMcell(const TextSource& source) {
    Pattern pattern;
    VIDA_CHECK(applyMcellHeader(source, readMcellHeader(source, pattern.description), pattern));
    RunDecoder decoder{source, RunDecoder::Dialect::Mcell, statesOf(pattern), {}};
    NoteFilter notes{source, pattern.description};
    for (Lines lines{source.text}; const auto line = lines.next();) {
        if (const auto runs = afterTag(*line, "#l")) {
            VIDA_CHECK(decoder.feed(*runs));
        } else if (!line->starts_with('#')) {
            VIDA_TRY(const bool isData, notes.isData(*line));
            if (isData) return source.failAt(*line, "expected '#L' before a line of cells");
        }
    }
    VIDA_TRY(Cells cells, decoder.finish());
    pattern.positioned = pattern.topology.bounded();
    if (pattern.positioned) {
        const Rect board = pattern.topology.area();
        const Rect box = cells.bounds();
        cells = cells.moved(board.corner() + Point{(board.width + 1 - box.width) / 2,
                                                   (board.height + 1 - box.height) / 2});
    }
    pattern.content = std::move(cells);
    return pattern;
}

}  // namespace vida::life
