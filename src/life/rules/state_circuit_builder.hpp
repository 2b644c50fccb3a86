#pragma once

#include <array>
#include <bitset>
#include <map>

#include "life/rules/state_circuit.hpp"

namespace vida::life {

/// Makes a StateCircuit from expressions. It folds constants, and never makes one gate twice.
class StateCircuitBuilder {
public:
    using Signal = StateCircuit::Signal;
    using StateSet = std::bitset<kMaxStates>;
    /// A state for every cell, as its bits.
    using Planes = std::array<Signal, kMaxPlanes>;

    explicit StateCircuitBuilder(int states) : states_{states} {}

    [[nodiscard]] std::size_t gates() const { return gates_.size(); }

    Signal select(Signal condition, Signal yes, Signal no);
    Planes select(Signal condition, const Planes& yes, const Planes& no);
    Signal both(Signal a, Signal b) { return select(a, b, StateCircuit::Zero); }
    Signal either(Signal a, Signal b) { return select(a, StateCircuit::One, b); }
    /// `a & ~b`.
    Signal without(Signal a, Signal b) { return select(b, StateCircuit::Zero, a); }

    /// Whether the cell's own state is in the set.
    Signal isIn(const StateSet& set) { return isIn(set, 0, planesFor(states_)); }
    /// What `signal` is in the cell at this place of NineStates.
    Signal at(int place, Signal signal);
    /// Whether `signal` is set in the cell itself, or in any neighbour within `shape`.
    Signal nearby(Neighbourhood shape, Signal signal);

    [[nodiscard]] static Planes constant(int state);
    /// Leaves out the gates that `outputs` do not need.
    [[nodiscard]] StateCircuit finish(const Planes& outputs) const;

private:
    Signal add(StateCircuit::Gate gate);
    /// Right for the 2^bits states from `first` on.
    Signal isIn(const StateSet& set, int first, int bits);

    int states_;
    std::vector<StateCircuit::Gate> gates_;
    std::map<StateCircuit::Gate, Signal> known_;
};

}  // namespace vida::life
