#include "life/formats/script_pastes.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "life/formats/run_decoder.hpp"

namespace vida::life {
namespace {

constexpr double kMostScriptBytes = 16 << 20;
constexpr std::uint64_t kLongestEvolution = 10'000;

/// Where it sends the cells at (1, 0) and (0, 1).
struct ScriptTurn {
    std::string_view name;
    Point across;
    Point down;
};

constexpr ScriptTurn kScriptTurns[] = {
    {"IDENTITY", {1, 0}, {0, 1}}, {"FLIP", {-1, 0}, {0, -1}}, {"FLIPX", {-1, 0}, {0, 1}},
    {"FLIPY", {1, 0}, {0, -1}},   {"SWAPXY", {0, 1}, {1, 0}}, {"SWAPXYFLIP", {0, -1}, {-1, 0}},
    {"RCW", {0, 1}, {-1, 0}},     {"RCCW", {0, -1}, {1, 0}}};

/// In the order of their truth tables.
constexpr std::array<std::string_view, 16> kPasteModeNames{
    "ZERO", "AND",  "0010", "X",    "DIFF", "Y",    "XOR",  "OR",
    "NOR",  "XNOR", "NOTY", "1011", "NOTX", "1101", "NAND", "ONE"};

/// Whether a word can be a piece of an RLE body, with no run longer than 9,999 cells.
bool looksLikeRuns(std::string_view word) {
    int digits = 0;
    for (const char c : word) {
        digits = isDigit(c) ? digits + 1 : 0;
        if (digits > 4 || !(isDigit(c) || isLetter(c) || c == '.' || c == '$' || c == '!'))
            return false;
    }
    return !word.empty() && !parseNumber(word);
}

/// Evolving takes time and not memory, but a script is held to one budget for both.
double evolutionCost(std::int64_t generations) {
    return generations == 0 ? 0 : 4096 + 16 * static_cast<double>(generations);
}

Point wholeCells(ScriptVector place) {
    return {static_cast<Coord>(place.x), static_cast<Coord>(place.y)};
}

}  // namespace

bool PasteReader::afford(double bytes) {
    bytes_ += bytes;
    return bytes_ <= kMostScriptBytes;
}

std::optional<Cells> PasteReader::readRuns() {
    // A long body is split over lines, and so into words.
    std::string runs{words_.take()};
    if (!looksLikeRuns(runs) || (looksLikeCommand(runs) && states_ == 2) || !afford(0))
        return std::nullopt;
    while (!runs.ends_with('!') && looksLikeRuns(words_.peek()) && !looksLikeCommand(words_.peek()))
        runs += words_.take();
    // The decoder takes stray letters for live cells, which would make cells of a misspelt name.
    if (states_ <= 24 && runs.find_first_of("pqrstuvwxyz") != std::string::npos)
        return std::nullopt;

    const ReadOptions options;
    const TextSource source{"", runs, options};
    RunDecoder decoder{source, RunDecoder::Dialect::Rle, states_, {}};
    Result<Cells> cells =
        decoder.feed(runs).and_then([&](const auto& /*rest*/) { return decoder.finish(); });
    if (!cells || cells->empty()) return std::nullopt;
    return std::move(*cells);
}

Cells PasteReader::placed(const Cells& cells) {
    const Point offset =
        wholeCells({words_.takeNumber().value_or(0), words_.takeNumber().value_or(0)});
    const auto* turn = std::ranges::find(kScriptTurns, words_.peek(), &ScriptTurn::name);
    if (turn == std::end(kScriptTurns)) return cells.moved(offset);
    words_.take();
    Cells turned;
    cells.forEach([&](Point cell, State state) {
        turned.set(offset + Point{cell.x * turn->across.x + cell.y * turn->down.x,
                                  cell.x * turn->across.y + cell.y * turn->down.y},
                   state);
    });
    return turned;
}

bool PasteReader::readNamedCells() {
    const std::string name{words_.take()};
    const std::optional<Cells> cells = readRuns();
    return cells && afford(static_cast<double>(cells->bytes())) &&
           named_.emplace(name, placed(*cells)).second;
}

bool PasteReader::readTimes() {
    const bool repeats = words_.takeIf("EVERY");
    const std::optional<std::uint64_t> first = words_.takeGeneration();
    timesKnown_ = first && (!repeats || *first > 0);
    if (!timesKnown_) return false;
    settings_.every = repeats ? *first : 0;
    settings_.generations = {repeats ? words_.takeGeneration().value_or(0) : *first};
    settings_.until = ScriptedPaste::kNever;
    if (repeats) settings_.until = words_.takeGeneration().value_or(ScriptedPaste::kNever);
    while (const auto gap = repeats ? std::nullopt : words_.takeGeneration())
        settings_.generations.push_back(
            std::min(settings_.generations.back() + *gap, std::uint64_t{1} << 62));
    // Anything else before the next command names a RECIPE, or is a mistake.
    timesKnown_ = words_.atEnd() || looksLikeCommand(words_.peek());
    return timesKnown_;
}

bool PasteReader::readMode() {
    const std::string_view word = words_.take();
    const auto* named = std::ranges::find(kPasteModeNames, word == "COPY" ? "X" : word);
    const std::int64_t mode = named != kPasteModeNames.end() ? named - kPasteModeNames.begin()
                              : word == "0100"               ? 0b0100
                                                             : parseInteger(word).value_or(-1);
    settings_.mode = static_cast<unsigned>(mode);
    modeKnown_ = mode >= 0 && mode < 16;
    return modeKnown_;
}

bool PasteReader::readShift() {
    const std::optional<ScriptVector> shift = words_.takeVector();
    settings_.shift = wholeCells(shift.value_or(ScriptVector{}));
    return shift.has_value();
}

std::optional<ScriptedPaste> PasteReader::readPaste() {
    const std::string_view word = words_.peek();
    const std::size_t bracket = word.find('[');
    const auto named = named_.find(word.substr(0, bracket));
    std::int64_t evolution = 0;
    if (bracket != std::string_view::npos)
        evolution =
            word.ends_with(']')
                ? parseInteger(word.substr(bracket + 1, word.size() - bracket - 2)).value_or(-1)
                : -1;
    if (named != named_.end()) words_.take();
    const std::optional<Cells> read = named != named_.end() && afford(0) ? named->second
                                      : named != named_.end()            ? std::optional<Cells>{}
                                                                         : readRuns();
    const Cells cells = placed(read.value_or(Cells{}));
    const Rect box = cells.bounds();
    // Cells at a wrong time, or in a wrong mode, would be worse than none.
    if (!read || !timesKnown_ || !modeKnown_ || evolution < 0 ||
        static_cast<std::uint64_t>(evolution) > kLongestEvolution ||
        !afford(static_cast<double>(box.width + kWordBits) * static_cast<double>(box.height) / 8 +
                8 * static_cast<double>(settings_.generations.size()) + evolutionCost(evolution)))
        return std::nullopt;

    ScriptedPaste paste = settings_;
    paste.cells = cells.read(box);
    paste.corner = box.corner();
    paste.evolution = static_cast<std::uint64_t>(evolution);
    return paste;
}

}  // namespace vida::life
