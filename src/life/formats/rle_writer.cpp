#include <array>
#include <bit>
#include <charconv>
#include <span>

#include "life/formats/cell_builder.hpp"
#include "life/formats/embedded_rule.hpp"
#include "life/formats/notes.hpp"

namespace vida::life {
namespace {

/// Lays out the items of an RLE body in lines.
class RunEncoder {
public:
    RunEncoder(std::string& text, bool multiState) : text_{text}, multiState_{multiState} {}

    void cells(Coord count, unsigned state) {
        constexpr unsigned kLetters = 24;
        if (!multiState_) return item(count, '\0', "bo"[state]);
        if (state == 0) return item(count, '\0', '.');
        const unsigned prefix = (state - 1) / kLetters;
        item(count, prefix == 0 ? '\0' : static_cast<char>('o' + prefix),
             static_cast<char>('A' + (state - 1) % kLetters));
    }
    void rowEnds(Coord count) { item(count, '\0', '$'); }
    void finish() {
        item(1, '\0', '!');
        endLine(length_);
    }

private:
    static constexpr std::size_t kLineLength = 70;
    static constexpr std::size_t kLongestItem = 12;
    static constexpr Coord kLongestRun = 2'000'000'000;  // Golly counts in 32 bits with a sign.

    void item(Coord count, char prefix, char tag) {
        if (count > 9 || prefix != '\0') return longItem(count, prefix, tag);
        const std::size_t start = length_;
        const std::size_t tagAt = start + (count > 1 ? 1 : 0);
        line_[start] = static_cast<char>('0' + count);
        line_[tagAt] = tag;
        length_ = tagAt + 1;
        if (length_ > kLineLength) endLine(start);
    }

    void longItem(Coord count, char prefix, char tag) {
        for (; count > 0; count -= kLongestRun) {
            const std::size_t start = length_;
            char* next = &line_[start];
            if (count > 1)
                next = std::to_chars(next, next + kLongestItem, std::min(count, kLongestRun)).ptr;
            if (prefix != '\0') *next++ = prefix;
            *next++ = tag;
            length_ = next - line_.data();
            if (length_ > kLineLength) endLine(start);
        }
    }

    /// What lies past `length` starts the next line.
    void endLine(std::size_t length) {
        text_.append(line_.data(), length) += '\n';
        std::copy(line_.begin() + length, line_.begin() + length_, line_.begin());
        length_ -= length;
    }

    std::string& text_;
    bool multiState_;
    std::array<char, kLineLength + kLongestItem + 2> line_{};
    std::size_t length_ = 0;
};

struct BandTile {
    Coord x;
    const Field* cells;
};

/// One row of a band of tiles, from `left`. The planes are a constant so that two states are quick.
template <int kPlanes>
void encodeRow(std::span<const BandTile> band, Coord y, Coord left, RunEncoder& encoder) {
    Coord runStart = left;
    Coord reached = left;
    unsigned state = 0;
    const auto changeAt = [&](Coord x, unsigned next) {
        if (x > runStart) encoder.cells(x - runStart, state);
        runStart = x;
        state = next;
    };
    for (const BandTile& tile : band) {
        if (tile.x != reached && state != 0) changeAt(reached, 0);
        std::array<Word, kPlanes> words{};
        Word changes = 0;
        for (int plane = 0; plane < kPlanes; ++plane) {
            if (plane < tile.cells->planes()) words[plane] = *tile.cells->row(y, plane);
            changes |= words[plane] ^ (words[plane] << 1 | (state >> plane & 1));
        }
        for (; changes != 0; changes &= changes - 1) {
            const int bit = std::countr_zero(changes);
            unsigned next = 0;
            for (int plane = 0; plane < kPlanes; ++plane)
                next |= (words[plane] >> bit & 1) << plane;
            changeAt(tile.x + bit, next);
        }
        reached = tile.x + Cells::kTileSide;
    }
    if (state != 0) changeAt(reached, 0);
}

void encodeBody(const Cells& cells, Point corner, bool multiState, std::string& text) {
    RunEncoder encoder{text, multiState};
    Coord lastRow = corner.y;
    std::vector<BandTile> band;
    for (auto tile = cells.tiles().begin(); tile != cells.tiles().end(); band.clear()) {
        const Coord top = tile->first.y;
        for (; tile != cells.tiles().end() && tile->first.y == top; ++tile)
            band.push_back({tile->first.x, &tile->second});
        for (Coord y = 0; y < Cells::kTileSide; ++y) {
            const auto occupied = [y](const BandTile& t) { return t.cells->occupied(y, 0) != 0; };
            if (std::ranges::none_of(band, occupied)) continue;
            if (top + y > lastRow) encoder.rowEnds(top + y - lastRow);
            lastRow = top + y;
            if (multiState)
                encodeRow<kMaxPlanes>(band, y, corner.x, encoder);
            else
                encodeRow<1>(band, y, corner.x, encoder);
        }
    }
    encoder.finish();
}

}  // namespace

Result<std::string> toRle(const Pattern& pattern) {
    // A longer gap would take thousands of items in every row.
    constexpr Coord kLongestSide = Coord{1} << 42;
    Cells expanded;
    VIDA_TRY(const Cells* cells, listedCells(pattern, expanded));
    const Rect box = cells->bounds();
    if (box.width > kLongestSide || box.height > kLongestSide)
        return fail("a pattern of {}x{} cells is too large for RLE; save it as macrocell (.mc)",
                    box.width, box.height);

    std::string text = fmt::format("#CXRLE Pos={},{}", box.x, box.y);
    if (!pattern.generation.isZero()) text += " Gen=" + pattern.generation.toString();
    text += '\n' + writeNotes(pattern.description, kHashTags);
    text +=
        fmt::format("x = {}, y = {}, rule = {}\n", box.width, box.height, ruleAndGridOf(pattern));
    text.reserve(text.size() + 2 * std::min<std::size_t>(cells->population(), 4 * cells->bytes()));
    encodeBody(*cells, box.corner(), statesOf(pattern) > 2 || hasDyingCells(pattern.content), text);
    text += embeddedRuleText(pattern, Embedding::Plain);
    return text;
}

}  // namespace vida::life
