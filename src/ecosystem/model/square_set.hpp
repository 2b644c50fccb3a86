#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "ecosystem/model/grid.hpp"

namespace vida::ecosystem {

inline constexpr int kMaxSenseRange = 31;

/// The squares that a sense covers: a word for each row, centred on the cell.
struct Footprint {
    int range = 0;
    std::array<Word, 2 * kMaxSenseRange + 1> rows{};

    static Footprint cone(int facing, int range);
    static Footprint disc(int radius);
};

/// A bit for each square, so that a sense reads a row of squares at once. A margin repeats the far
/// side of a wrapped world, so that searches know nothing of edges.
class SquareSet {
public:
    SquareSet() = default;
    explicit SquareSet(const Grid& grid);

    [[nodiscard]] bool contains(Square square) const {
        const int bit = square.x + kMargin;
        return (words_[rowStart(square.y) + bit / 64] >> bit % 64 & 1) != 0;
    }
    void set(Square square, bool member);
    void clear();

    /// The way from `from` to the nearest member in either footprint. Of equally near members it
    /// takes the one most nearly ahead, so that no compass direction is favoured.
    [[nodiscard]] std::optional<Square> nearest(Square from, int facing, const Footprint& first,
                                                const Footprint& second) const;

private:
    static constexpr int kMargin = kMaxSenseRange;

    [[nodiscard]] std::size_t rowStart(int y) const { return (y + kMargin) * wordsPerRow_; }
    void setBit(int x, int y, bool member);

    Grid grid_;
    std::size_t wordsPerRow_ = 0;
    std::vector<Word> words_;
};

}  // namespace vida::ecosystem
