#include "lenia/formats/cell_text.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/text.hpp"
#include "lenia/model/world.hpp"

namespace vida::lenia {
namespace {

constexpr int kLetters = 24;
constexpr int kHighestState = 255;

struct StateRun {
    Point start;
    Coord length;
    int state;
};

/// Takes one state off the front of a text that is not empty.
std::optional<int> takeState(std::string_view& text) {
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'X'; };
    const char first = text[0];
    const bool prefixed = first >= 'p' && first <= 'y' && text.size() > 1 && isCapital(text[1]);
    int state = -1;
    if (first == '.' || first == 'b') state = 0;
    if (first == 'o') state = kHighestState;
    if (isCapital(first)) state = first - 'A' + 1;
    if (prefixed) state = (first - 'p' + 1) * kLetters + text[1] - 'A' + 1;
    if (state < 0 || state > kHighestState) return std::nullopt;
    text.remove_prefix(prefixed ? 2 : 1);
    return state;
}

/// Leaves out the empty runs, and grows `size` to hold all.
Result<std::vector<StateRun>> readRuns(std::string whole, Size& size) {
    std::erase_if(whole, isSpace);
    std::string_view text = whole;
    std::vector<StateRun> runs;
    for (Point at; !text.empty() && text[0] != '!';) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        const Coord count =
            digits == 0 ? 1
                        : std::min(parseInteger(text.substr(0, digits)).value_or(kMaxSide + 1),
                                   kMaxSide + 1);
        text.remove_prefix(digits);
        if (text.empty()) break;
        if (text[0] == '%' || text[0] == '#')
            return fail("cells: they have more than two dimensions, and vida runs only two");
        if (text[0] == '$') {
            at = {0, at.y + count};
            text.remove_prefix(1);
            continue;
        }
        const auto state = takeState(text);
        if (!state)
            return fail("cells: '{}' at character {} is not a value", printable(text.substr(0, 2)),
                        whole.size() - text.size() + 1);
        if (*state > 0 && count > 0) runs.push_back({at, count, *state});
        at.x += count;
        size = {std::max(size.width, at.x), std::max(size.height, at.y + 1)};
        if (std::max(size.width, size.height) > kMaxSide)
            return fail("cells: they are more than {} across", kMaxSide);
    }
    if (text.empty()) return fail("cells: they are cut short, with no '!' at the end");
    return runs;
}

std::string stateText(int state) {
    if (state == 0) return ".";
    const char letter = static_cast<char>('A' + (state - 1) % kLetters);
    if (state <= kLetters) return {letter};
    return {static_cast<char>('p' + (state - 1) / kLetters - 1), letter};
}

}  // namespace

Result<Field> readCellTexts(const std::vector<std::string>& channels) {
    Size size{1, 1};
    std::vector<std::vector<StateRun>> runs;
    for (const std::string& text : channels) {
        VIDA_TRY(runs.emplace_back(), readRuns(text, size));
    }
    Field field{size, static_cast<int>(channels.size())};
    for (int channel = 0; channel < field.channels(); ++channel) {
        Rect used;
        for (const StateRun& run : runs[channel])
            used = used.hull(Rect::at(run.start, {run.length, 1}));
        std::vector<float> cells(used.width * used.height);
        for (const StateRun& run : runs[channel])
            std::fill_n(&cells[(run.start.y - used.y) * used.width + run.start.x - used.x],
                        run.length, static_cast<float>(run.state) / kHighestState);
        field.write(channel, used, cells);
    }
    return field;
}

std::string cellText(const Field& cells, int channel) {
    const Size size = cells.size();
    std::string text;
    for (Coord y = 0; y < size.height; ++y) {
        const std::vector<float> row = cells.read(channel, {0, y, size.width, 1});
        const auto stateAt = [&](Coord x) {
            return static_cast<int>(std::lround(row[x] * kHighestState));
        };
        if (y > 0) text += '$';
        // Empty cells at a row's end stay, so that every channel reads back at the same size.
        for (Coord x = 0, length = 0; x < size.width; x += length) {
            for (length = 1; x + length < size.width && stateAt(x + length) == stateAt(x);)
                ++length;
            text += (length > 1 ? std::to_string(length) : "") + stateText(stateAt(x));
        }
    }
    return text + '!';
}

}  // namespace vida::lenia
