// The transitions of von Neumann's automaton and its variants, by kind of state.
//
// A cell first notes what its four neighbours mean to it: who sends it a pulse, and what it points
// at. Its next state follows from that alone.
#include "life/rules/tables/von_neumann.hpp"

#include <array>
#include <bit>

#include "life/rules/tables/sections.hpp"
#include "life/rules/tables/von_neumann_states.hpp"
#include "life/rules/tree_builder.hpp"

namespace vida::life::jvn {
namespace {

/// Those with two bits have the lower for east and west, and the higher for north and south.
enum Sign : std::uint16_t {
    /// An ordinary arrow, excited or not, points at the cell.
    kOrdinaryInput = 0b11,
    kOrdinaryPulse = 0b11 << 2,
    /// An arrow of either kind points elsewhere.
    kOutput = 0b11 << 4,
    kIdleOrdinaryInput = 1 << 6,
    kSpecialPulse = 1 << 7,
    /// Of an arrow: its own kind or a confluent cell sends it a pulse, and not from straight ahead.
    kFed = 1 << 8,
};

struct Surroundings {
    std::uint8_t state;
    // Only Hutton's variant needs these four.
    /// The state that an arrow points at.
    std::uint8_t ahead;
    /// The excited arrow that points at a cell under construction, or 0. Of several, the one whose
    /// direction is first.
    std::uint8_t writer;
    /// How many arrows point at a confluent cell, and how many beside it do not.
    std::uint8_t inputs;
    std::uint16_t outputs;
    std::uint16_t signs;

    [[nodiscard]] bool has(Sign sign) const { return (signs & sign) != 0; }
    [[nodiscard]] bool hasOnBothAxes(Sign sign) const { return (signs & sign) == sign; }
};

/// The bit of a sign for the axis of a direction.
constexpr unsigned onAxis(Sign sign, int direction) {
    return sign & (direction % 2 == 0 ? 0x5555U : 0xaaaaU);
}

bool confluentSends(int state, int direction) {
    if (isCrossing(state)) return ((state - kCrossingBase) >> direction % 2 & 1) != 0;
    return state >= kConfluent + kPulseNow;
}

/// `inward` is the direction from the neighbour to the cell.
void noteNeighbour(Surroundings& cell, int neighbour, int inward, bool hutton) {
    const bool arrow = isArrow(cell.state);
    const bool isAhead = arrow && Arrow::of(cell.state).direction == (inward + 2) % 4;
    const bool counts = hutton && cell.state == kConfluent;
    if (hutton && isAhead) cell.ahead = static_cast<std::uint8_t>(neighbour);
    if (arrow && !isAhead && confluentSends(neighbour, inward)) cell.signs |= kFed;
    if (!isArrow(neighbour)) return;

    const Arrow from = Arrow::of(neighbour);
    if (from.direction != inward) {
        if (cell.state >= kConfluent) cell.signs |= onAxis(kOutput, inward);
        if (counts) ++cell.outputs;
        return;
    }
    if (counts) ++cell.inputs;
    if (!from.special) {
        cell.signs |= onAxis(kOrdinaryInput, inward);
        cell.signs |= from.excited ? onAxis(kOrdinaryPulse, inward) : unsigned{kIdleOrdinaryInput};
    }
    if (!from.excited) return;
    if (from.special) cell.signs |= kSpecialPulse;
    if (arrow && !isAhead && from.special == Arrow::of(cell.state).special) cell.signs |= kFed;
    if (hutton && cell.state < kFirstArrow &&
        (cell.writer == 0 || inward < Arrow::of(cell.writer).direction))
        cell.writer = static_cast<std::uint8_t>(neighbour);
}

/// A blueprint is read a bit a generation. Its bits so far, as a number, are the sensitised state,
/// until they make one of these.
constexpr int kFirstBlueprint = 0b1001;
constexpr std::array<int, 9> kBuilt{Arrow{kWest}.state(),         // 1001
                                    Arrow{kSouth}.state(),        // 1010
                                    Arrow{kEast, true}.state(),   // 1011
                                    Arrow{kNorth, true}.state(),  // 1100
                                    Arrow{kWest, true}.state(),   // 1101
                                    Arrow{kSouth, true}.state(),  // 1110
                                    kConfluent,                   // 1111
                                    Arrow{kEast}.state(),         // 10000
                                    Arrow{kNorth}.state()};       // 10001

int afterReading(int state, bool bit) {
    const int bits = 2 * state + (bit ? 1 : 0);
    return bits < kFirstBlueprint ? bits : kBuilt[bits - kFirstBlueprint];
}

/// Each kind of arrow passes on its own kind's pulses, and is destroyed by the other's.
int nextOfArrow(const Surroundings& cell) {
    const Arrow arrow = Arrow::of(cell.state);
    if (cell.has(arrow.special ? kOrdinaryPulse : kSpecialPulse)) return kGround;
    return Arrow{arrow.direction, arrow.special, cell.has(kFed)}.state();
}

bool allInputsPulse(const Surroundings& cell) {
    return cell.has(kOrdinaryPulse) && !cell.has(kIdleOrdinaryInput);
}

int nextAsGate(const Surroundings& cell) {
    const bool soon = !isCrossing(cell.state) && ((cell.state - kConfluent) & kPulseSoon) != 0;
    return kConfluent + (soon ? kPulseNow : 0) + (allInputsPulse(cell) ? kPulseSoon : 0);
}

int nextAsCrossing(const Surroundings& cell) {
    const int pulses = (cell.signs & kOrdinaryPulse) >> 2;
    return pulses == 0 ? kConfluent : kCrossingBase + pulses;
}

int nextUnderVonNeumann(const Surroundings& cell) {
    if (isArrow(cell.state)) return nextOfArrow(cell);
    if (cell.state >= kConfluent) return cell.has(kSpecialPulse) ? kGround : nextAsGate(cell);
    return afterReading(cell.state, cell.has(kOrdinaryPulse) || cell.has(kSpecialPulse));
}

/// A confluent cell with an input and an output on each axis is a crossing. One with no output is a
/// memory: it keeps its pulses.
int nextUnderNobili(const Surroundings& cell) {
    if (cell.state < kConfluent || cell.has(kSpecialPulse)) return nextUnderVonNeumann(cell);
    if (cell.hasOnBothAxes(kOrdinaryInput) && cell.hasOnBothAxes(kOutput))
        return nextAsCrossing(cell);
    const bool holds = !cell.has(kOutput) && !allInputsPulse(cell) && !isCrossing(cell.state);
    return holds ? cell.state : nextAsGate(cell);
}

/// Only ordinary pulses are bits, and a blueprint's directions are counted from the writer's.
int nextOfHuttonBlueprint(const Surroundings& cell) {
    const bool bit = cell.has(kOrdinaryPulse);
    const Arrow writer = Arrow::of(cell.writer);
    if (cell.state == kGround && !bit && cell.writer != 0) return Arrow{writer.direction}.state();
    const int next = afterReading(cell.state, bit);
    if (!isArrow(next)) return next;

    // No machine relies on these two cases, which are as in Hutton's own program.
    constexpr std::array<int, 4> kWithoutWriter{7, Arrow{kEast, true}.state(),
                                                Arrow{kWest, false, true}.state(), 8};
    if (cell.writer == 0) return kWithoutWriter[cell.state - 5];
    if (writer.special && next == Arrow{kEast, true}.state()) return kConfluent + writer.direction;

    Arrow built = Arrow::of(next);
    built.direction += writer.direction;
    return built.state();
}

/// The tip of a line that is writing stays excited, so that the new cell knows its writer: as an
/// ordinary arrow for a 1, and as a special one for a 0. A pulse after the blueprint draws it back.
int nextOfHuttonArrow(const Surroundings& cell) {
    const Arrow arrow = Arrow::of(cell.state);
    const auto tipFor = [&](bool bit) { return Arrow{arrow.direction, !bit, true}.state(); };
    const bool writesOne = arrow.excited && !arrow.special;
    const int written = cell.ahead < kFirstArrow ? afterReading(cell.ahead, writesOne) : kGround;

    if (arrow.special) {
        if (!arrow.excited) return nextOfArrow(cell);
        if (cell.ahead == kGround)
            return Arrow{arrow.direction, true, cell.has(kSpecialPulse)}.state();
        if (!isSensitised(cell.ahead) || !cell.has(kOrdinaryInput)) return nextOfArrow(cell);
        if (isSensitised(written)) return tipFor(cell.has(kOrdinaryPulse));
        return cell.has(kOrdinaryPulse) ? kGround : Arrow{arrow.direction}.state();
    }

    if (cell.has(kSpecialPulse)) return kGround;
    if (written == kConfluent) return cell.has(kFed) ? kFirstSensitised : kGround;
    if (!cell.has(kFed))
        return writesOne && isSensitised(written) ? tipFor(false) : nextOfArrow(cell);
    const bool endsOrdinary = isArrow(written) && !Arrow::of(written).special;
    const bool facesIdleSpecial =
        isArrow(cell.ahead) && Arrow::of(cell.ahead).special && !Arrow::of(cell.ahead).excited;
    return endsOrdinary || facesIdleSpecial ? kGround : tipFor(true);
}

int nextUnderHutton(const Surroundings& cell) {
    if (cell.state < kFirstArrow) return nextOfHuttonBlueprint(cell);
    if (isArrow(cell.state)) return nextOfHuttonArrow(cell);
    if (cell.has(kSpecialPulse)) return kGround;
    const bool crosses = isCrossing(cell.state) || (cell.inputs == 2 && cell.outputs == 2);
    return crosses ? nextAsCrossing(cell) : nextAsGate(cell);
}

struct Definition {
    const char* name;
    int states;
    int (*next)(const Surroundings&);
};

/// In the order of VonNeumannVariant.
constexpr Definition kDefinitions[] = {{"JvN29", 29, nextUnderVonNeumann},
                                       {"Nobili32", 32, nextUnderNobili},
                                       {"Hutton32", 32, nextUnderHutton}};

StateTree treeFor(const Definition& definition) {
    const auto add = [&](InputFold::Summary summary, int at, int state) {
        auto cell = std::bit_cast<Surroundings>(summary);
        const int inward = at == place::kWest    ? kEast
                           : at == place::kSouth ? kNorth
                           : at == place::kEast  ? kWest
                                                 : kSouth;
        if (at == place::kCentre)
            cell.state = static_cast<std::uint8_t>(state);
        else
            noteNeighbour(cell, state, inward, definition.next == nextUnderHutton);
        return std::bit_cast<InputFold::Summary>(cell);
    };
    const auto next = [&](InputFold::Summary summary) {
        return definition.next(std::bit_cast<Surroundings>(summary));
    };
    return foldedTree(definition.states, placesOf(TableNeighbourhood::VonNeumann), {add, next});
}

}  // namespace
}  // namespace vida::life::jvn

namespace vida::life {

Rule vonNeumannRule(VonNeumannVariant variant) {
    const jvn::Definition& definition = jvn::kDefinitions[static_cast<std::size_t>(variant)];
    return completedRule({.name = definition.name,
                          .text = fmt::format("@RULE {}\n{}", definition.name,
                                              jvn::namesAndColours(definition.states)),
                          .builtIn = true,
                          .tree = jvn::treeFor(definition),
                          .icons = {jvn::icons(definition.states)}},
                         definition.name)
        .value();
}

}  // namespace vida::life
