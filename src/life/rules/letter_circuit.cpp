#include "life/rules/letter_circuit.hpp"

#include <set>

namespace vida::life {
namespace {

// The gates began as three signals for the four edges, three for the four corners, and two for how
// these lie to each other. A random search then shrank them from 39 to 32, so that some have no
// plain meaning.
LetterCircuit letterGates() {
    using In = Circuit::Input;
    using Signal = Circuit::Signal;
    LetterCircuit letters{{}, inputTables()};
    const auto gateOf = [&letters](Circuit::Op op) {
        return [&letters, op](Signal a, Signal b) {
            letters.circuit.gates.push_back({op, a, b});
            letters.values.push_back(applyGate(op, letters.values[a], letters.values[b]));
            return static_cast<Signal>(letters.values.size() - 1);
        };
    };
    const auto both = gateOf(Circuit::Op::And);
    const auto either = gateOf(Circuit::Op::Or);
    const auto differ = gateOf(Circuit::Op::Xor);
    const auto unless = gateOf(Circuit::Op::AndNot);

    const Signal endsDiffer = differ(In::North, In::South);
    const Signal oddEdges = differ(In::SidesParity, endsDiffer);
    const Signal twoAdjacentEdges = both(In::SidesParity, endsDiffer);
    const Signal oneEdgePair = differ(In::SidesBoth, unless(In::North, endsDiffer));

    const Signal eastDiffers = differ(In::NorthEast, In::SouthEast);
    const Signal southDiffers = differ(In::SouthWest, In::SouthEast);
    const Signal oddCorners = differ(differ(eastDiffers, In::NorthWest), In::SouthWest);
    const Signal mixedCorners = either(oddCorners, either(eastDiffers, southDiffers));
    const Signal rising = both(In::NorthEast, In::SouthWest);
    const Signal anyDiagonal = either(rising, both(In::NorthWest, In::SouthEast));

    // Whether an odd number of live edges and live corners touch.
    Signal oddContacts = both(oddCorners, differ(In::North, In::West));
    oddContacts = differ(oddContacts, both(southDiffers, endsDiffer));
    oddContacts = differ(oddContacts, both(In::SidesParity, eastDiffers));

    // This tells apart the letters that agree in all of the above.
    Signal east = either(In::East, both(In::North, In::NorthWest));
    east = both(east, either(In::North, In::SouthEast));
    Signal west = both(In::South, either(In::West, In::SouthEast));
    west = either(west, both(In::West, In::NorthWest));
    west = both(west, either(In::SouthWest, east));
    const Signal inARow = either(west, both(In::NorthEast, east));

    letters.outputs = {oddEdges,    oddCorners,   twoAdjacentEdges, anyDiagonal,
                       oneEdgePair, mixedCorners, oddContacts,      inARow};
    return letters;
}

}  // namespace

const LetterCircuit& letterCircuit() {
    static const LetterCircuit kLetters = [] {
        LetterCircuit letters = letterGates();
        std::set<unsigned> seen;
        for (Block block = 0; block < kBlockCount; ++block) {
            unsigned code = letters.values[Circuit::Centre][block] ? 1 : 0;
            for (const Circuit::Signal output : letters.outputs)
                code = 2 * code + (letters.values[output][block] ? 1 : 0);
            if (seen.insert(code).second) letters.examples.push_back(block);
        }
        return letters;
    }();
    return kLetters;
}

}  // namespace vida::life
