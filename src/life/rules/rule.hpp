#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>

#include "life/cells/field.hpp"
#include "life/rules/background.hpp"
#include "life/rules/transition.hpp"

namespace vida::life {

struct RuleFile;

/// The notation a rule is written and edited in. Any of them may have more than two states. Marked
/// is History or Super, and File is a table or a tree.
enum class Family { Totalistic, Isotropic, Map, Wolfram, LargerThanLife, Marked, File };

/// A Totalistic, Isotropic, Map or Wolfram rule.
struct WrittenTable {
    BlockTable table;
    Family family = Family::Map;

    friend bool operator==(const WrittenTable&, const WrittenTable&) = default;
};

/// History or Super: see marked.hpp.
struct WrittenMarked {
    WrittenTable base;
    Marks marks = Marks::History;

    friend bool operator==(const WrittenMarked&, const WrittenMarked&) = default;
};

/// A table or a tree: see tables/rule_file.hpp.
struct WrittenFile {
    /// Never null.
    std::shared_ptr<const RuleFile> file;

    /// Compares names and texts.
    friend bool operator==(const WrittenFile& a, const WrittenFile& b);
};

/// A rule as its text and its editor see it. That can differ from how it runs: Larger than Life of
/// range 1 is written as counts, and runs as a table.
using WrittenRule = std::variant<WrittenTable, RangeCounts, WrittenMarked, WrittenFile>;

/// A state's colour, in terms of whichever theme is in use, or the rule's own.
struct StateColour {
    enum class Role { Dead, Alive, Dying, Own };

    Role role = Role::Dead;
    /// From 0 for the theme's first dying colour to 1 for its last.
    float fade = 0;
    /// 0xRRGGBB: what a table, History or Super gives the state. Their state 0 has one too, though
    /// its role is Dead.
    std::uint32_t rgb = 0;
};

struct StateInfo {
    std::string name;
    StateColour colour;
    /// Whether a cell in this state is a live neighbour. For a table, see RuleFile::active.
    bool alive = false;
};

/// How cells change, and what their states mean. Text is in rule_text.hpp.
class Rule {
public:
    /// Conway's Life, B3/S23.
    Rule();
    explicit Rule(WrittenRule written);
    /// Range 1 in B/S notation.
    static Rule totalistic(CountSet birth, CountSet survival,
                           Neighbourhood shape = Neighbourhood::Square, int states = 2);
    static Rule largerThanLife(RangeCounts counts);
    /// In the simplest notation that can hold the table.
    static Rule fromTable(const BlockSet& lives, int states = 2);
    /// In MAP notation. The table must ignore the cells that `shape` leaves out.
    static Rule map(const BlockSet& lives, Neighbourhood shape, int states = 2);
    /// Wolfram's rule of this even number, each row the next generation of the row above.
    static Rule wolfram(int number);

    /// What an engine runs: give `visitCases` a case for each alternative.
    [[nodiscard]] const Transition& transition() const { return transition_; }
    [[nodiscard]] const WrittenRule& written() const { return written_; }
    [[nodiscard]] Family family() const;
    /// Null unless the family is File. It lives as long as any copy of the rule.
    [[nodiscard]] const RuleFile* file() const;

    [[nodiscard]] int states() const { return states_; }
    /// `state` is below `states()`.
    [[nodiscard]] StateInfo stateInfo(int state) const;
    [[nodiscard]] int planes() const { return planesFor(states_); }
    /// Whether its states are those of Generations: dead, alive, and any number of dying ones.
    [[nodiscard]] bool decays() const;
    /// A rule that does not decay is returned as it is.
    [[nodiscard]] Rule withStates(int states) const;

    /// How far a cell sees, and so how far a change can travel in a generation.
    [[nodiscard]] int range() const { return range_; }
    [[nodiscard]] Neighbourhood shape() const { return shape_; }
    /// Whether it has all the rotations and reflections of the square.
    [[nodiscard]] bool isotropic() const;
    [[nodiscard]] Background background() const { return background_; }
    /// Whether it is a table or a tree that turns an empty block into another state. Its background
    /// is Dead all the same: it runs only on a bounded field, whose every cell must be stepped.
    [[nodiscard]] bool fillsEmptySpace() const;

    friend bool operator==(const Rule& a, const Rule& b) { return a.written_ == b.written_; }

private:
    WrittenRule written_;
    // The rest follow from it.
    Transition transition_;
    int states_ = 2;
    int range_ = 1;
    Neighbourhood shape_ = Neighbourhood::Square;
    Background background_ = Background::Dead;
};

}  // namespace vida::life
