#include "life/formats/run_decoder.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/formats/limits.hpp"

namespace vida::life {
namespace {

constexpr int kStateLetters = 24;

bool isStateLetter(char c) {
    return c >= 'A' && c <= 'X';
}

}  // namespace

RunDecoder::RunDecoder(const TextSource& source, Dialect dialect, int states, Point corner)
    : source_{source},
      dialect_{dialect},
      states_{states},
      corner_{corner},
      at_{corner},
      cells_{source, states} {}

Result<std::optional<std::string_view>> RunDecoder::feed(std::string_view line) {
    std::string_view rest = line;
    while (!rest.empty() && !cells_.pastLimit()) {
        if (countPlace_.empty() && prefix_ == 0 && dialect_ != Dialect::Mcell)
            rest.remove_prefix(takePlainRuns(rest));
        if (rest.empty() || rest.front() == '!' || rest.front() == '#') break;
        VIDA_TRY(const std::size_t used, takeCharacter(rest));
        rest.remove_prefix(used);
    }
    VIDA_CHECK(cells_.check(line));
    if (rest.starts_with('#')) source_.leaveOut(tr("its comments among the cells"));
    if (rest.starts_with('!')) return rest.substr(1);
    return std::nullopt;
}

std::size_t RunDecoder::takePlainRuns(std::string_view text) {
    // Whether a run has a count, and whether it is alive, are coin tosses in a soup, so neither is
    // a branch here.
    Coord wordX = at_.x & -kWordBits;
    auto shift = static_cast<unsigned>(at_.x - wordX);
    Word word = 0;
    std::size_t used = 0;
    while (used + 1 < text.size()) {
        const unsigned extra = static_cast<unsigned char>(text[used]) - unsigned{'1'};
        const unsigned counted = extra < 9 ? 1 : 0;
        const char tag = text[used + counted];
        const auto alive = static_cast<Word>(tag == 'o');
        if (alive + static_cast<Word>(tag == 'b') == 0) break;
        const unsigned length = 1 + (extra & -counted);
        const Word run = (alive << length) - alive;
        word |= run << shift;
        shift += length;
        used += 1 + counted;
        if (shift >= kWordBits) {
            cells_.addWord({wordX, at_.y}, word);
            wordX += kWordBits;
            shift -= kWordBits;
            word = run >> (length - shift);
        }
    }
    cells_.addWord({wordX, at_.y}, word);
    at_.x = wordX + shift;
    return used;
}

Result<std::size_t> RunDecoder::takeCharacter(std::string_view text) {
    const char c = dialect_ == Dialect::Capitals ? toLower(text.front()) : text.front();
    const char firstPrefix = dialect_ == Dialect::Mcell ? 'a' : 'p';
    if (prefix_ != 0 && !isStateLetter(c))
        return source_.failAt(text, "expected a letter from A to X to finish the last state");
    if (isDigit(c)) {
        if (countPlace_.empty()) countPlace_ = text;
        count_ = count_ * 10 + (c - '0');
        if (count_ > kMaxRunCount)
            return source_.failAt(countPlace_, "the run count is too large; the limit is {}",
                                  kMaxRunCount);
    } else if (isStateLetter(c)) {
        VIDA_CHECK(addCells(std::exchange(prefix_, 0) + c - 'A' + 1, text));
    } else if (c >= firstPrefix && c < firstPrefix + 10) {
        const int base = (c - firstPrefix + 1) * kStateLetters;
        if (text.size() > 1 && isStateLetter(text[1]) && dialect_ != Dialect::Capitals) {
            VIDA_CHECK(addCells(base + text[1] - 'A' + 1, text));
            return 2;
        }
        if (text.size() == 1 && base + 1 < states_)
            prefix_ = base;
        else
            VIDA_CHECK(addMarkedCells(text));
    } else if (c == 'z') {
        VIDA_CHECK(addMarkedCells(text));
    } else if (c == 'b' || c == '.' || c == 'o') {
        VIDA_CHECK(addCells(c == 'o' ? 1 : 0, text));
    } else if (c == '$') {
        VIDA_TRY(const Coord count, takeCount());
        at_ = {corner_.x, at_.y + count};
    } else if (!isSpace(c)) {
        return source_.failAt(
            text, "unexpected {}; expected a count, {}, '$' (next row) or '!' (end)",
            quotedCharacter(text),
            states_ > 2 ? tr("'.' (dead), a state from 'A'") : tr("'b' (dead), 'o' (alive)"));
    }
    return 1;
}

Result<Coord> RunDecoder::takeCount() {
    if (countPlace_.empty()) return 1;
    if (count_ == 0) return source_.failAt(countPlace_, "a run count cannot be 0");
    countPlace_ = {};
    return std::exchange(count_, 0);
}

Status RunDecoder::addMarkedCells(std::string_view place) {
    source_.leaveOut(tr("the letters that mark some of its cells"));
    return addCells(1, place);
}

Status RunDecoder::addCells(int state, std::string_view place) {
    if (dialect_ == Dialect::History) {
        if (state == kWallState)
            return source_.failAt(
                place,
                "state {} kills its neighbours, which a rule of two states cannot "
                "do; keep the file's own rule",
                state);
        if (state > 1) source_.leaveOut(tr("its history states"));
        state %= 2;
    }
    if (state >= states_) {
        if (dialect_ != Dialect::Mcell)
            return source_.failAt(place, "a cell is in state {}, but the rule has only {} states",
                                  state, states_);
        if (!std::exchange(warnedOfState_, true))
            source_.warn(tr("cells in states that the rule lacks were read as alive"));
        source_.leaveOut(tr("the states that its rule lacks"));
        state = 1;
    }
    VIDA_TRY(const Coord count, takeCount());
    cells_.addRun(at_, count, static_cast<State>(state));
    at_.x += count;
    return {};
}

Result<Cells> RunDecoder::finish() {
    if (!countPlace_.empty())
        return source_.failAt(countPlace_, "the data ends inside a run count; it was cut short");
    if (prefix_ != 0)
        return source_.failAt(source_.end(), "the data ends inside a state; it was cut short");
    return cells_.finish();
}

}  // namespace vida::life
