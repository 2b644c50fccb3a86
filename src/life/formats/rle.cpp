#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/readers.hpp"
#include "life/formats/run_decoder.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::life {
namespace {

/// What stands above the body.
struct RleHeader {
    /// Not to be trusted; 0 where it is missing or absurd.
    Size size;
    std::string_view rule;
    std::string_view commentRule;
    std::optional<Point> position;
    /// From `#P` or `#R`, which Golly ignores.
    std::optional<Point> commentPosition;
    /// From the body's first character to the end of the text.
    std::string_view body;
};

/// Removes `key =` from the front of `text` and returns the key; empty if there is none.
std::string_view takeKey(std::string_view& text) {
    const std::string_view key{text.begin(), std::ranges::find_if_not(text, isLetter)};
    const std::string_view rest = trimmed(text.substr(key.size()));
    if (key.empty() || !startsWithOneOf(rest, "=:")) return {};
    text = trimmed(rest.substr(1));
    return key;
}

/// The part of a line from where a header starts, which may be after some words; else empty.
std::string_view headerIn(std::string_view line) {
    if (isComment(line)) return {};
    std::string_view rest = line;
    const std::string key = lowered(startsWithOneOf(line, "xXyYrR") ? takeKey(rest) : "");
    const bool numbered = startsWithOneOf(rest, "+-0123456789,");
    if ((key == "x" || key == "y") && (numbered || rest.find('=') != rest.npos)) return line;
    if (key == "rule" && line.find('=') != line.npos) return line;
    if (line.find('=') == line.npos) return {};
    for (std::size_t at = 1; (at = line.find_first_of("xX", at)) != line.npos; ++at) {
        if (isLetter(line[at - 1])) continue;
        rest = line.substr(at);
        if (takeKey(rest).size() != 1) continue;
        rest.remove_prefix(std::min(rest.find_first_not_of("0123456789, "), rest.size()));
        if (lowered(takeKey(rest)) == "y") return line.substr(at);
    }
    return {};
}

std::string_view without(std::string_view text, std::string_view edges) {
    text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
    return text.substr(0, text.find_last_not_of(edges) + 1);
}

/// A rule may hold commas and spaces, so it runs to the next key, a comment or the end of the line.
std::string_view takeRule(std::string_view& text) {
    std::string_view rule = text.substr(0, text.find(" #"));
    if (const std::size_t equals = rule.find('='); equals != std::string_view::npos) {
        const std::size_t gap = trimmed(rule.substr(0, equals)).find_last_of(" \t,;");
        rule = rule.substr(0, gap);
    }
    // Chat programs join the body to the header's line.
    if (rule.find_first_of("$!") != std::string_view::npos)
        rule = rule.substr(0, rule.find_first_of(" \t"));
    text.remove_prefix(rule.size());
    return without(rule, " \t,;\"'");
}

/// Returns what follows the fields on the line.
Result<std::string_view> readHeaderFields(const TextSource& source, std::string_view line,
                                          RleHeader& header) {
    constexpr std::string_view kSeparators = " \t,;";
    for (std::string_view key; !(key = takeKey(line)).empty(); line = without(line, kSeparators)) {
        const std::string name = lowered(key);
        if (name == "rule") {
            if (header.rule.data() != nullptr)
                return source.failAt(key, "the header names a rule twice");
            header.rule = takeRule(line);
            continue;
        }
        const std::string_view value = line.substr(0, line.find_first_of(kSeparators));
        line.remove_prefix(value.size());
        const bool isSide = name == "x" || name == "y";
        // Cells glued to a number cannot be told from it, and a misspelt `rule` must not mean Life.
        if (value.find_first_not_of("+-0123456789") != std::string_view::npos)
            return isSide ? source.failAt(value, "expected a number after '{} ='", name)
                          : source.failAt(key, "the header has '{} ='; expected x, y or rule",
                                          printable(key));
        if (!isSide) source.leaveOut(tr("the other fields of its header"));
        if (isSide)
            (name == "x" ? header.size.width : header.size.height) =
                std::clamp<Coord>(parseInteger(value).value_or(0), 0, kCoordLimit);
    }
    return line;
}

Status readExtendedLine(const TextSource& source, std::string_view fields, RleHeader& header,
                        Pattern& pattern) {
    while (!fields.empty()) {
        const std::string key = lowered(takeKey(fields));
        const std::string_view value =
            trimmed({fields.begin(), std::ranges::find_if(fields, isLetter)});
        if (key == "pos") {
            header.position = parsePoint(value);
            if (!header.position)
                return source.failAt(fields, "expected a position like Pos=-7,3, within 2^61");
            fields = trimmed(fields.substr(value.size()));
        } else if (const std::string_view word = takeWord(fields); key == "gen") {
            const auto generation = Count::parse(word);
            if (!generation) return source.failAt(word, "Gen: {}", generation.error().message);
            pattern.generation = *generation;
        } else {
            source.leaveOut(tr("the other fields of its header"));
        }
    }
    return {};
}

Status readRleComment(const TextSource& source, std::string_view line, RleHeader& header,
                      Pattern& pattern) {
    if (const auto fields = afterTag(line, "#cxrle"))
        return readExtendedLine(source, *fields, header, pattern);
    const auto afterR = afterTag(line, "#r");
    const auto afterP = afterTag(line, "#p");
    if (const auto corner = parsePoint(afterR.value_or(afterP.value_or(""))))
        header.commentPosition = corner;
    else if (afterR && (line[1] == 'r' || parseRuleAndGrid(*afterR)))
        header.commentRule = *afterR;
    else
        addNote(pattern.description, line);
    return {};
}

Result<RleHeader> readRleHeader(const TextSource& source, Pattern& pattern) {
    bool headerAhead = false;
    for (Lines lines{source.text}; const auto line = lines.next();)
        if ((headerAhead = marksRle(*line))) break;

    RleHeader header{.body = source.end()};
    bool sawHeader = false;
    for (Lines lines{source.text}; auto line = lines.next();) {
        if (marksRle(*line)) {
            const std::string_view fields = headerIn(*line);
            if (fields.size() < line->size()) source.leaveOut(tr("the words before its header"));
            VIDA_TRY(*line, readHeaderFields(source, fields, header));
            headerAhead = false;
            sawHeader = true;
        }
        if (line->starts_with('#')) {
            VIDA_CHECK(readRleComment(source, *line, header, pattern));
        } else if (headerAhead || (!sawHeader && (isComment(*line) || isProse(*line)))) {
            addNote(pattern.description, *line);
        } else if (!line->empty()) {
            header.body = source.text.substr(line->data() - source.text.data());
            break;
        }
    }
    if (header.rule.empty()) header.rule = header.commentRule;
    return header;
}

Point bodyCorner(const RleHeader& header, const Topology& grid) {
    if (header.position) return *header.position;
    if (grid.edges == Edges::Infinite) return header.commentPosition.value_or(Point{});
    const auto fits = [](Coord side, Coord limit) {
        return side > 0 && (limit == 0 || side <= limit);
    };
    const bool centred =
        fits(header.size.width, grid.size.width) && fits(header.size.height, grid.size.height);
    return Rect::centred(centred ? header.size : grid.size).corner();
}

/// Whether the header names History or Super, whatever rule the options put in its place.
bool namesMarks(std::string_view rule) {
    const std::string name = lowered(trimmed(rule.substr(0, rule.find(':'))));
    return name.ends_with("history") || name.ends_with("super");
}

RunDecoder::Dialect dialectOf(const RleHeader& header, int states) {
    if (states > 2) return RunDecoder::Dialect::Rle;
    if (namesMarks(header.rule)) return RunDecoder::Dialect::History;
    // 'B' and 'O' are also states 2 and 15, but a body with those has '.' or 'A' as well.
    bool capitals = false;
    for (Lines lines{header.body}; const auto line = lines.next();) {
        const std::string_view runs = line->substr(0, std::min(line->find('!'), line->find('#')));
        const auto has = [&](char c) { return runs.find(c) != std::string_view::npos; };
        if (capitals && isProse(runs)) break;
        if (has('.') || has('A')) return RunDecoder::Dialect::Rle;
        capitals = capitals || has('O') || (has('B') && has('o'));
        if (line->substr(runs.size()).starts_with('!')) break;
    }
    return capitals ? RunDecoder::Dialect::Capitals : RunDecoder::Dialect::Rle;
}

void keepTrailingText(const TextSource& source, std::string_view text, Pattern& pattern) {
    bool anotherPattern = false;
    for (Lines lines{text}; const auto line = lines.next();) {
        anotherPattern = anotherPattern || marksRle(*line);
        if (!anotherPattern) addNote(pattern.description, *line);
    }
    if (!anotherPattern) return;
    source.warn(tr("it holds more than one pattern; only the first was read"));
    source.leaveOut(tr("the patterns after the first"));
}

Status readRleBody(const TextSource& source, const RleHeader& header, Pattern& pattern) {
    const int states = statesOf(pattern);
    RunDecoder decoder{source, dialectOf(header, states), states,
                       bodyCorner(header, pattern.topology)};
    const std::size_t lastRowEnd = header.body.rfind('$');
    const auto from = [&](std::string_view place) {
        return source.text.substr(place.data() - source.text.data());
    };
    std::optional<std::string_view> trailing;
    bool closed = false;
    bool afterGap = false;
    for (Lines lines{header.body}; const auto line = lines.next();) {
        // With no '!', words after the last row end the body if they stand apart from it.
        const auto offset = static_cast<std::size_t>(line->data() - header.body.data());
        const bool inLastRow = offset > 0 && (lastRowEnd == line->npos || offset > lastRowEnd);
        if (line->starts_with('#')) {
            addNote(pattern.description, *line);
        } else if (inLastRow && states == 2 && isProse(*line) &&
                   (afterGap || line->find(' ') != std::string_view::npos)) {
            trailing = *line;
        } else {
            VIDA_TRY(trailing, decoder.feed(*line));
            closed = trailing.has_value();
        }
        if (trailing) break;
        afterGap = line->empty();
    }
    VIDA_TRY(pattern.content, decoder.finish());
    if (trailing) keepTrailingText(source, from(*trailing), pattern);
    if (!closed && decoder.rows() < header.size.height)
        source.warn(tr("it may be cut short: it has {} of its header's {} rows, and no '!'",
                       decoder.rows(), header.size.height));
    return {};
}

}  // namespace

bool marksRle(std::string_view line) {
    return !headerIn(line).empty();
}

bool looksLikeRle(std::string_view line, std::string_view text) {
    const auto has = [](std::string_view part, std::string_view any) {
        return part.find_first_of(any) != std::string_view::npos;
    };
    const std::string_view runs = line.substr(0, line.find('!'));
    const std::string_view rest = text.substr(line.data() - text.data());
    if (runs.find_first_not_of("0123456789boBO$ \t") == std::string_view::npos)
        return has(runs, "boBO") ? has(rest, "0123456789$!") : has(rest, "$!");
    return has(runs, "$") && startsWithOneOf(runs, "0123456789boBOA.$");
}

Result<Pattern> readRle(const TextSource& source) {
    Pattern pattern;
    VIDA_TRY(const RleHeader header, readRleHeader(source, pattern));
    VIDA_CHECK(source.applyRule(header.rule, pattern));
    if (header.body.empty() && header.size != Size{})
        return source.failAt(source.end(), "the data ends after the header; it was cut short");
    pattern.positioned =
        header.position || header.commentPosition || pattern.topology.edges != Edges::Infinite;
    pattern.firstCell = bodyCorner(header, pattern.topology);
    VIDA_CHECK(readRleBody(source, header, pattern));
    return pattern;
}

}  // namespace vida::life
