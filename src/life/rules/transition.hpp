#pragma once

// The ways in which a cell's next state can follow from the cells round it.

#include <bitset>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <variant>
#include <vector>

#include "life/rules/state_tree.hpp"

namespace vida::life {

/// At range 1, Square is Moore's neighbourhood and Diamond is von Neumann's. Hexagonal is Moore's
/// without north-east and south-west. A BlockTable has one of these three;
/// neighbourhood.hpp describes them all.
enum class Neighbourhood {
    Square,
    Diamond,
    Hexagonal,
    Disc,
    Euclidean,
    Cross,
    Saltire,
    Star,
    Hash,
    Checkerboard,
    AlignedCheckerboard,
    Tripod,
    Asterisk,
    Triangular,
    Gaussian,
    Weighted,
    Custom
};

/// The cells' shape. Triangles point up and down in turn, so every other cell sees its
/// neighbourhood upside down.
enum class Tiling { Squares, Hexagons, Triangles };

inline constexpr int kMaxStates = 256;
inline constexpr int kMaxRange = 500;

/// A 3 by 3 block as a number, with these weights:   256 128 64
///                                                     32  16  8
///                                                      4   2  1
using Block = unsigned;
inline constexpr Block kCentreBit = 16;
inline constexpr Block kBlockCount = 512;
using BlockSet = std::bitset<kBlockCount>;

/// The cells of a block that are neighbours of its centre.
constexpr Block neighbourBits(Neighbourhood shape) {
    if (shape == Neighbourhood::Diamond) return 0b010'101'010;
    return shape == Neighbourhood::Hexagonal ? 0b110'101'011 : 0b111'101'111;
}

/// How far row `dy` of a Square, Diamond or Disc reaches to either side.
int halfWidth(Neighbourhood shape, int range, int dy);
/// Without the cell itself.
int neighbourCount(Neighbourhood shape, int range);

/// A set of neighbour counts.
class CountSet {
public:
    struct Interval {
        int low = 0;
        int high = 0;  // Inclusive.
        friend bool operator==(Interval, Interval) = default;
    };

    CountSet() = default;
    CountSet(std::initializer_list<int> counts);
    static CountSet between(int low, int high);

    void add(int low, int high);
    void toggle(int count);
    [[nodiscard]] bool contains(int count) const;
    /// Ascending, and neither overlapping nor touching.
    [[nodiscard]] const std::vector<Interval>& intervals() const { return intervals_; }

    friend bool operator==(const CountSet&, const CountSet&) = default;

private:
    std::vector<Interval> intervals_;
};

// In both of these, only state 1 counts as a neighbour and only state 0 can be born. A cell that
// fails to survive passes through the states from 2 up, one a generation, and then returns to 0.

/// The next state of such a cell, if the table or the counts say that it `lives`, or not.
constexpr int decayStep(int state, bool lives, int states) {
    if (state <= 1 && lives) return 1;
    return state == 0 || state + 1 == states ? 0 : state + 1;
}

/// Decides by which cells of a 3 by 3 block are alive.
struct BlockTable {
    /// The blocks whose centre is alive next. Cells that `shape` leaves out make no difference.
    BlockSet lives;
    Neighbourhood shape = Neighbourhood::Square;
    int states = 2;

    friend bool operator==(const BlockTable&, const BlockTable&) = default;
};

/// Decides by how many neighbours are alive.
struct RangeCounts {
    CountSet birth;
    CountSet survival;
    Neighbourhood shape = Neighbourhood::Square;
    int range = 1;
    /// Whether a cell is in its own count (Larger than Life's M1).
    bool countsCentre = false;
    int states = 2;
    /// For Weighted and Custom: the square of side 2 * range + 1, in reading order.
    std::vector<std::int8_t> weights;
    /// For Weighted, if not empty: what each state counts for, in place of 1 for state 1 and 0 for
    /// the rest.
    std::vector<std::uint8_t> stateWeights;
    /// For Weighted and Custom; the other shapes imply theirs.
    Tiling tiling = Tiling::Squares;

    /// `neighbours` leaves out the cell itself.
    [[nodiscard]] bool nextAlive(bool alive, int neighbours) const;
    /// The count when every cell is alive.
    [[nodiscard]] int highestCount() const;

    friend bool operator==(const RangeCounts&, const RangeCounts&) = default;
};

/// Golly's two families that add states to a rule of two.
enum class Marks { History, Super };

/// In both families the odd states are alive, and this one kills the live cells beside it.
inline constexpr int kWallState = 6;

/// History or Super, which marked.hpp defines. Away from walls, bit 0 of each state follows `base`.
struct MarkedTable {
    /// Has two states, and no birth from nothing. Only cells within its shape are neighbours.
    BlockTable base;
    Marks marks = Marks::History;

    [[nodiscard]] int states() const { return marks == Marks::History ? 7 : 26; }

    friend bool operator==(const MarkedTable&, const MarkedTable&) = default;
};

using Transition = std::variant<BlockTable, RangeCounts, MarkedTable, StateTree>;

/// Calls whichever of `cases` takes what the variant holds. Name each case's type, never `auto`,
/// and a new alternative does not compile until every caller has decided what to do with it.
template <class Variant, class... Cases>
auto visitCases(const Variant& variant, Cases... cases) {
    struct Overloads : Cases... {
        using Cases::operator()...;
    };
    return std::visit(Overloads{cases...}, variant);
}

/// For counts of range 1.
BlockTable tableOf(const RangeCounts& counts);
/// Nothing unless counting the neighbours in the table's own shape says all that it does.
std::optional<RangeCounts> countsOf(const BlockTable& table);
/// The same for any shape: a square if that will do, or else a hexagon or a diamond.
std::optional<RangeCounts> countsInAnyShape(const BlockTable& table);

/// B3/S23.
const BlockTable& conwayTable();

}  // namespace vida::life
