#include "life/formats/apgcode.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/cell_builder.hpp"
#include "life/formats/notes.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

constexpr std::string_view kWechslerDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr Coord kStripRows = 5;
constexpr Coord kShortestLongGap = 4;  // What `y0` stands for.
constexpr Coord kLongestGap = 39;

void appendGap(std::string& code, Coord columns) {
    for (; columns >= kShortestLongGap; columns -= std::min(columns, kLongestGap))
        (code += 'y') += kWechslerDigits[std::min(columns, kLongestGap) - kShortestLongGap];
    if (columns > 0) code += "0wx"[columns - 1];
}

std::string wechslerOfPlane(const Field& field, const Rect& box, int plane) {
    std::string code;
    for (Coord top = box.y; top < box.bottom(); top += kStripRows) {
        Coord gap = 0;
        for (Coord x = box.x; x < box.right(); ++x) {
            Word column = 0;
            for (Coord y = top; y < std::min(top + kStripRows, box.bottom()); ++y)
                column |= readBits(field.row(y, plane), x, 1) << (y - top);
            if (column == 0) {
                ++gap;
                continue;
            }
            appendGap(code, std::exchange(gap, 0));
            code += kWechslerDigits[column];
        }
        code += 'z';
    }
    code.erase(code.find_last_not_of('z') + 1);
    return code.empty() ? "0" : code;
}

/// Each `_` starts the next bit of the cells' states.
Result<Cells> decodeWechsler(const TextSource& source, std::string_view code) {
    const std::size_t mark = code.find('_');
    if (toLower(code[0]) != 'x')
        return source.failAt(code, "only apgcodes that start with xs, xp or xq hold cells");
    if (mark + 1 == code.size()) return source.failAt(code, "the apgcode ends after its prefix");
    if (code.ends_with('_'))
        return source.failAt(code, "the apgcode ends after '_'; it was cut short");
    const auto planes = std::ranges::count(code, '_');
    if (planes > kMaxPlanes)
        return source.failAt(code, "the apgcode has more than {} states", kMaxStates);
    CellBuilder builder{source, 1 << planes};
    State bit = 1;
    Point at;
    for (std::size_t i = mark + 1; i < code.size(); ++i) {
        const bool isGap = toLower(code[i]) == 'y';
        if (isGap && ++i == code.size())
            return source.failAt(code.substr(i), "the apgcode ends after 'y'; it was cut short");
        const char c = toLower(code[i]);
        const std::size_t value = kWechslerDigits.find(c);
        if (c == '_' && !isGap) {
            at = {};
            bit *= 2;
            continue;
        }
        if (value == std::string_view::npos)
            return source.failAt(code.substr(i), "unexpected {} in an apgcode",
                                 quotedCharacter(code.substr(i)));
        if (isGap) {
            at.x += kShortestLongGap + static_cast<Coord>(value);
        } else if (c == 'z') {
            at = {0, at.y + kStripRows};
        } else if (c == 'w' || c == 'x') {
            at.x += c == 'w' ? 2 : 3;
        } else {
            for (Coord y = 0; y < kStripRows; ++y)
                if ((value >> y & 1) != 0) builder.addRun(at + Point{0, y}, 1, bit);
            ++at.x;
        }
    }
    VIDA_TRY(Cells cells, builder.finish());
    const std::string_view number = code.substr(2, mark - 2);
    if (toLower(code[1]) == 's' &&
        parseInteger(number) != static_cast<std::int64_t>(cells.population()))
        return source.failAt(code, "{}",
                             trn("the apgcode names {} cell but holds {}; it was copied wrongly",
                                 "the apgcode names {} cells but holds {}; it was copied wrongly",
                                 printable(number), cells.population()));
    return cells;
}

Status checkStatesOfCode(const TextSource& source, std::string_view code, const Cells& cells,
                         int states) {
    int highest = 0;
    cells.forEach([&](Point, int state) { highest = std::max(highest, state); });
    if (highest < states) return {};
    return source.failAt(code,
                         "the apgcode has a cell in state {}, but the rule has only {} states; "
                         "choose the rule that it was found under",
                         highest, states);
}

}  // namespace

bool isApgcode(std::string_view text) {
    const std::size_t mark = text.find('_');
    if (mark == std::string_view::npos || mark < 2) return false;
    const std::string kind = lowered(text.substr(0, 2));
    if (mark == 2) return kind == "ov" || kind == "zz";
    return (kind == "xs" || kind == "xp" || kind == "xq" || kind == "yl") &&
           std::ranges::all_of(text.substr(2, mark - 2), isDigit);
}

Result<Cells> decodeApgcode(std::string_view code) {
    if (!isApgcode(code)) return fail("'{}' is not an apgcode like xq4_153", printable(code));
    const ReadOptions options;
    return decodeWechsler({"apgcode", code, options}, code);
}

std::string wechsler(const Field& field) {
    const Rect box = field.bounds();
    std::string code = wechslerOfPlane(field, box, 0);
    for (int plane = 1; plane < field.planes(); ++plane)
        code += '_' + wechslerOfPlane(field, box, plane);
    while (code.ends_with("_0")) code.resize(code.size() - 2);
    return code;
}

bool looksLikeApgcode(std::string_view line, std::string_view /*text*/) {
    return isApgcode(line);
}

Result<Pattern> readApgcode(const TextSource& source) {
    Pattern pattern;
    VIDA_CHECK(source.applyRule({}, pattern));
    if (!pattern.rule) pattern.rule = source.options.apgcodeRule;
    bool sawCode = false;
    for (Lines lines{source.text}; auto line = lines.next();) {
        if (!isApgcode(*line)) {
            // The rest of a wrapped code would be one word; a note has a tag or several words.
            if (!line->empty() && sawCode && !isComment(*line) && line->find(' ') == line->npos)
                return source.failAt(*line, "an apgcode must be on one line");
            addNote(pattern.description, *line);
            continue;
        }
        if (std::exchange(sawCode, true))
            return source.failAt(*line, "there is more than one apgcode; keep just one");
        const std::string_view code = takeWord(*line);
        VIDA_TRY(Cells cells, decodeWechsler(source, code));
        VIDA_CHECK(checkStatesOfCode(source, code, cells, statesOf(pattern)));
        pattern.content = std::move(cells);
        if (pattern.description.name.empty()) pattern.description.name = lowered(code);
        addNote(pattern.description, *line);
    }
    return pattern;
}

}  // namespace vida::life
