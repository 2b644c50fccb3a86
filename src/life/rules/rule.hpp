#pragma once

#include <string>
#include <variant>

#include "life/cells/field.hpp"
#include "life/rules/background.hpp"
#include "life/rules/transition.hpp"

namespace vida::life {

/// The notation a rule is written and edited in. Any of them may have more than two states.
enum class Family { Totalistic, Isotropic, Map, LargerThanLife };

/// A rule of any family but Larger than Life.
struct WrittenTable {
    BlockTable table;
    Family family = Family::Map;

    friend bool operator==(const WrittenTable&, const WrittenTable&) = default;
};

/// A rule as its text and its editor see it. That can differ from how it runs: Larger than Life of
/// range 1 is written as counts, and runs as a table.
using WrittenRule = std::variant<WrittenTable, RangeCounts>;

/// A state's colour, in terms of whichever theme is in use.
struct StateColour {
    enum class Role { Dead, Alive, Dying };

    Role role = Role::Dead;
    /// From 0 for the theme's first dying colour to 1 for its last.
    float fade = 0;
};

struct StateInfo {
    std::string name;
    StateColour colour;
    /// Whether a cell in this state is a live neighbour.
    bool alive = false;
};

/// How cells change, and what their states mean. Text is in rule_text.hpp.
class Rule {
public:
    /// Conway's Life, B3/S23.
    Rule();
    /// Range 1 in B/S notation.
    static Rule totalistic(CountSet birth, CountSet survival,
                           Neighbourhood shape = Neighbourhood::Square, int states = 2);
    static Rule largerThanLife(RangeCounts counts);
    /// In the simplest notation that can hold the table.
    static Rule fromTable(const BlockSet& lives, int states = 2);
    /// In MAP notation. The table must ignore the cells that `shape` leaves out.
    static Rule map(const BlockSet& lives, Neighbourhood shape, int states = 2);

    /// What an engine runs: give `visitCases` a case for each alternative.
    [[nodiscard]] const Transition& transition() const { return transition_; }
    [[nodiscard]] const WrittenRule& written() const { return written_; }
    [[nodiscard]] Family family() const;

    [[nodiscard]] int states() const { return states_; }
    /// `state` is below `states()`.
    [[nodiscard]] StateInfo stateInfo(int state) const;
    [[nodiscard]] int planes() const { return planesFor(states_); }
    [[nodiscard]] Rule withStates(int states) const;

    /// How far a cell sees, and so how far a change can travel in a generation.
    [[nodiscard]] int range() const { return range_; }
    [[nodiscard]] Neighbourhood shape() const { return shape_; }
    /// Whether it has all the rotations and reflections of the square.
    [[nodiscard]] bool isotropic() const;
    [[nodiscard]] Background background() const { return background_; }

    friend bool operator==(const Rule& a, const Rule& b) { return a.written_ == b.written_; }

private:
    explicit Rule(WrittenRule written);

    WrittenRule written_;
    // The rest follow from it.
    Transition transition_;
    int states_ = 2;
    int range_ = 1;
    Neighbourhood shape_ = Neighbourhood::Square;
    Background background_ = Background::Dead;
};

}  // namespace vida::life
