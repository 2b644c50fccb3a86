#include "life/rules/state_circuit.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "life/rules/state_circuit_builder.hpp"

namespace vida::life {
namespace {

/// The names that the two compilers below share.
class StateCompiler {
protected:
    using Signal = StateCircuit::Signal;
    using Planes = StateCircuitBuilder::Planes;
    using StateSet = StateCircuitBuilder::StateSet;
    static constexpr Signal kZero = StateCircuit::Zero;
    static constexpr Signal kOne = StateCircuit::One;

    explicit StateCompiler(int states) : states_{states}, build_{states} {}

    int states_;
    StateCircuitBuilder build_;
};

/// History and Super, as docs/rules.md defines them. Wherever a cell asks about its neighbours, its
/// own state cannot change the answer, so `nearby` may count it among them.
class MarkedCompiler : StateCompiler {
public:
    explicit MarkedCompiler(const MarkedTable& table)
        : StateCompiler{table.states()}, shape_{table.base.shape} {}

    /// With the bits of a state written 4 2 1, the states are 000 empty, 001 alive, 010 was alive,
    /// 011 and 100 marked, 101 alive from the start, and 110 a wall.
    StateCircuit history() {
        constexpr Signal kAlive = 0;
        constexpr Signal kTwo = 1;
        constexpr Signal kFour = 2;
        const Signal wall = build_.both(kTwo, kFour);
        const Signal killed = build_.both(kAlive, build_.nearby(shape_, wall));
        const Signal lives = build_.without(StateCircuit::Lives, build_.either(wall, killed));
        const Signal fromStart = build_.both(kAlive, kFour);
        const Signal marked = build_.either(kFour, build_.both(kAlive, kTwo));
        const Signal twoIfLives = build_.without(marked, fromStart);
        const Signal twoIfNot =
            build_.either(wall, build_.without(build_.either(kAlive, kTwo), marked));
        const Signal two = build_.select(lives, twoIfLives, twoIfNot);
        return build_.finish({lives, two, build_.select(lives, fromStart, marked)});
    }

    StateCircuit super() {
        const Planes born = newborn();
        const Planes ifOn = build_.select(
            where(
                [](int state) { return isAlive(state) || state == 4 || state == 6 || state == 8; }),
            mapped([](int state) { return state == 4 || state == 8 ? state - 1 : state; }), born);
        const Planes free = build_.select(StateCircuit::Lives, ifOn, ifOff());
        const Signal exposed =
            where([](int state) { return isAlive(state) || state == 8 || state > 12; });
        const Signal walled = build_.both(exposed, seen({kWallState}));
        return build_.finish(build_.select(
            walled, mapped([](int state) { return state == 7 || state == 8 ? 0 : died(state); }),
            free));
    }

private:
    static bool isAlive(int state) { return state % 2 == 1; }
    static int died(int state) { return state > 12 ? 0 : state == 5 ? 4 : state + 1; }

    template <class Test>
    Signal where(const Test& test) {
        StateSet set;
        for (int state = 0; state < states_; ++state) set[state] = test(state);
        return build_.isIn(set);
    }
    Signal is(std::initializer_list<int> listed) {
        return where([&](int state) { return std::ranges::count(listed, state) > 0; });
    }
    Signal seen(std::initializer_list<int> listed) { return build_.nearby(shape_, is(listed)); }

    template <class Map>
    Planes mapped(const Map& map) {
        Planes bits{};
        for (int plane = 0; plane < kMaxPlanes; ++plane)
            bits[plane] = where([&](int state) { return (map(state) >> plane & 1) != 0; });
        return bits;
    }

    /// A cell takes after its parents from state 9 up if they are all alike, which they are if no
    /// bit of the state is set in one and clear in another.
    Planes newborn() {
        const Signal passesOn = where([](int state) { return isAlive(state) && state >= 9; });
        Planes parent = StateCircuitBuilder::constant(1);
        Signal unlike = kZero;
        for (int plane = 1; plane < planesFor(states_); ++plane) {
            const auto bit = static_cast<Signal>(plane);
            parent[plane] = build_.nearby(shape_, build_.both(passesOn, bit));
            const Signal clear = build_.nearby(shape_, build_.without(passesOn, bit));
            unlike = build_.either(unlike, build_.both(parent[plane], clear));
        }
        const Signal plain = seen({1, 5});
        const Signal three = seen({3});
        const Signal seven = seen({7});
        const Signal low = seen({9, 11});
        const Signal high =
            build_.nearby(shape_, where([](int state) { return isAlive(state) && state >= 13; }));
        const Signal spoilt =
            anyOf({plain, unlike, build_.both(three, low), build_.both(seven, high)});
        const Signal inherits = build_.without(anyOf({low, high}), spoilt);
        const Signal notThirteen = anyOf({plain, three, low});
        const Signal thirteen = build_.without(anyOf({seven, high}), notThirteen);
        return build_.select(inherits, parent,
                             build_.select(thirteen, StateCircuitBuilder::constant(13),
                                           StateCircuitBuilder::constant(1)));
    }

    /// Live cells die, and the labels from 14 up wear away.
    Planes ifOff() {
        struct Change {
            int from;
            int to;
            Signal when;
        };
        const Signal disturbed =
            build_.nearby(shape_, where([](int state) { return isAlive(state) || state == 14; }));
        const Signal eighteen = seen({18});
        Planes next =
            mapped([](int state) { return isAlive(state) || state == 14 ? died(state) : state; });
        for (const Change& change : {Change{16, 14, disturbed},
                                     {18, 22, seen({22})},
                                     {20, 18, eighteen},
                                     {22, 20, seen({20})},
                                     {24, 18, anyOf({disturbed, eighteen})}}) {
            const Signal changes = build_.both(is({change.from}), change.when);
            for (int plane = 0; plane < kMaxPlanes; ++plane)
                if (((change.from ^ change.to) >> plane & 1) != 0)
                    next[plane] = build_.select(
                        changes, StateCircuitBuilder::constant(change.to)[plane], next[plane]);
        }
        return next;
    }

    Signal anyOf(std::initializer_list<Signal> signals) {
        Signal any = kZero;
        for (const Signal signal : signals) any = build_.either(any, signal);
        return any;
    }

    Neighbourhood shape_;
};

/// Each bit of a node's result is a chain of selections among those of its children.
class TreeCircuitCompiler : StateCompiler {
public:
    TreeCircuitCompiler(const StateTree& tree, std::size_t mostGates)
        : StateCompiler{tree.states()}, tree_{tree}, mostGates_{mostGates} {}

    std::optional<StateCircuit> compile() {
        const Planes outputs = resultOf(tree_.root(), 0);
        if (tooLarge()) return std::nullopt;
        return build_.finish(outputs);
    }

private:
    [[nodiscard]] bool tooLarge() const { return build_.gates() > mostGates_; }

    Planes resultOf(std::uint32_t node, std::size_t depth) {
        if (depth == tree_.inputs().size() || tooLarge())
            return StateCircuitBuilder::constant(static_cast<int>(node));
        if (const auto found = known_.find({depth, node}); found != known_.end())
            return found->second;
        std::vector<Planes> children(states_);
        for (int state = 0; state < states_; ++state)
            children[state] = resultOf(tree_.entries()[node + state], depth + 1);
        Planes result = StateCircuitBuilder::constant(0);
        for (int plane = 0; plane < planesFor(states_) && !tooLarge(); ++plane) {
            std::map<Signal, StateSet> choices;
            for (int state = 0; state < states_; ++state)
                choices[children[state][plane]].set(state);
            result[plane] = choose(tree_.inputs()[depth], choices);
        }
        return known_[{depth, node}] = result;
    }

    /// The commonest choice needs no test. Between two constants, testing for One needs no gate.
    Signal choose(int place, const std::map<Signal, StateSet>& choices) {
        const bool constants =
            choices.size() == 2 && choices.contains(kZero) && choices.contains(kOne);
        const auto fewer = [](const auto& a, const auto& b) {
            return a.second.count() < b.second.count();
        };
        const Signal usual = constants ? kZero : std::ranges::max_element(choices, fewer)->first;
        Signal chosen = usual;
        for (const auto& [signal, set] : choices)
            if (signal != usual)
                chosen = build_.select(build_.at(place, build_.isIn(set)), signal, chosen);
        return chosen;
    }

    const StateTree& tree_;
    std::size_t mostGates_;
    std::map<std::pair<std::size_t, std::uint32_t>, Planes> known_;
};

}  // namespace

StateCircuit circuitOf(const MarkedTable& table) {
    MarkedCompiler compiler{table};
    return table.marks == Marks::History ? compiler.history() : compiler.super();
}

std::optional<StateCircuit> circuitOf(const StateTree& tree, std::size_t mostGates) {
    return TreeCircuitCompiler{tree, mostGates}.compile();
}

}  // namespace vida::life
