#pragma once

#include <bitset>
#include <vector>

#include "life/cells/field.hpp"

namespace vida::life {

/// At range 1, Square is Moore's neighbourhood and Diamond is von Neumann's. Hexagonal is Moore's
/// without north-east and south-west, and has range 1 only.
enum class Neighbourhood { Square, Diamond, Hexagonal, Disc };

/// The notation a rule is written and edited in. Any of them may have more than two states.
enum class Family { Totalistic, Isotropic, Map, LargerThanLife };

inline constexpr int kMaxStates = 256;
inline constexpr int kMaxRange = 500;

/// A 3 by 3 block as a number, with these weights:   256 128 64
///                                                     32  16  8
///                                                      4   2  1
using Block = unsigned;
inline constexpr Block kCentreBit = 16;
inline constexpr Block kBlockCount = 512;
/// Whether the centre of each block is alive in the next generation.
using RuleTable = std::bitset<kBlockCount>;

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

/// A rule that looks only at how many neighbours are alive.
struct CountingRule {
    CountSet birth;
    CountSet survival;
    Neighbourhood shape = Neighbourhood::Square;
    int range = 1;
    /// Whether a cell is in its own count (Larger than Life's M1).
    bool countsCentre = false;

    friend bool operator==(const CountingRule&, const CountingRule&) = default;
};

/// How cells change. Only state 1 counts as a neighbour and only state 0 can be born. A cell that
/// fails to survive passes through the states from 2 up, one a generation, and then returns to 0.
/// Text is in rule_text.hpp.
class Rule {
public:
    /// Conway's Life, B3/S23.
    Rule();
    /// Range 1 in B/S notation.
    static Rule totalistic(CountSet birth, CountSet survival,
                           Neighbourhood shape = Neighbourhood::Square, int states = 2);
    static Rule largerThanLife(CountingRule counting, int states = 2);
    /// In the simplest notation that can hold the table.
    static Rule fromTable(const RuleTable& table, int states = 2);
    /// In MAP notation. The table must ignore the cells that `shape` leaves out.
    static Rule map(const RuleTable& table, Neighbourhood shape, int states = 2);

    [[nodiscard]] Family family() const { return family_; }
    [[nodiscard]] int states() const { return states_; }
    [[nodiscard]] int planes() const { return planesFor(states_); }
    [[nodiscard]] int range() const { return counting_.range; }
    [[nodiscard]] Neighbourhood shape() const { return counting_.shape; }
    [[nodiscard]] Rule withStates(int states) const;

    /// For every rule of range 1, whatever its family.
    [[nodiscard]] const RuleTable& table() const { return table_; }
    /// For Totalistic and LargerThanLife.
    [[nodiscard]] const CountingRule& counting() const { return counting_; }
    /// For Totalistic and LargerThanLife. `neighbours` leaves out the cell itself.
    [[nodiscard]] bool nextAlive(bool alive, int neighbours) const;
    /// Whether it has all the rotations and reflections of the square.
    [[nodiscard]] bool isotropic() const;

    /// B0. Only a rule of two states may have it.
    [[nodiscard]] bool bornFromNothing() const;
    /// Under a B0 rule empty space is alive: always with S8, else in odd generations. As in Golly,
    /// engines and files then hold the cells that differ from this background.
    [[nodiscard]] bool backgroundAlive(bool oddGeneration) const;
    /// The rule, never B0, that takes those stored cells from such a generation to the next.
    [[nodiscard]] Rule storedStep(bool oddGeneration) const;

    friend bool operator==(const Rule&, const Rule&) = default;

private:
    Rule(Family family, CountingRule counting, int states);
    Rule(Family family, const RuleTable& table, Neighbourhood shape, int states);

    Family family_;
    int states_;
    CountingRule counting_;
    RuleTable table_;
};

}  // namespace vida::life
