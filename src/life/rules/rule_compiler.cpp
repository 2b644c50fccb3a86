// From a truth table to a circuit. A few fixed gates add up the neighbours, or tell their letter.
// The rule is then split on one signal after another, reusing any signal that already fits the
// cases that matter. Several orders of splitting are tried, and the smallest circuit is kept.
#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <span>

#include "base/random.hpp"
#include "life/rules/circuit.hpp"
#include "life/rules/hensel.hpp"
#include "life/rules/letter_circuit.hpp"

namespace vida::life {
namespace {

using Signal = Circuit::Signal;
using Op = Circuit::Op;

/// `Cases` has a bit for each situation that the rule tells apart: every block in general, but for
/// a counting rule only each value of the centre and the adders' outputs, which is much quicker.
template <class Cases>
class Synthesiser {
public:
    /// `values` has an entry for each signal of `start`; only those in `usable` need be right.
    Synthesiser(const Circuit& start, std::vector<Cases> values, std::vector<Signal> usable)
        : start_{start}, values_{std::move(values)}, usable_{std::move(usable)} {}

    /// Makes `best` a circuit for `wanted` that splits in this order, unless it is as small
    /// already. Returns whether this one is no larger.
    bool improve(std::optional<Circuit>& best, const Cases& wanted, const Cases& care,
                 std::span<const Signal> order) {
        circuit_ = start_;
        usable_.resize(usable_.size() - (values_.size() - firstNew()));
        values_.resize(firstNew());
        // Some of the fixed gates may prove needless, but few of the others.
        mostGates_ = best ? start_.gates.size() + best->gates.size() : SIZE_MAX;
        const Signal output = build(wanted, care, order);
        if (circuit_.gates.size() > mostGates_) return false;
        Circuit built = finish(output);
        if (best && built.gates.size() >= best->gates.size())
            return built.gates.size() == best->gates.size();
        best = std::move(built);
        return true;
    }

private:
    [[nodiscard]] std::size_t firstNew() const { return Circuit::InputCount + start_.gates.size(); }

    /// A signal equal to `wanted` wherever `care` is set. The signals of `order` must between them
    /// decide it. Past `mostGates_` it gives up, and the result means nothing.
    Signal build(const Cases& wanted, const Cases& care, std::span<const Signal> order) {
        if (circuit_.gates.size() > mostGates_) return Circuit::Zero;
        if (const auto found = find(wanted, care)) return *found;
        if (const auto found = findPair(wanted, care)) return *found;
        assert(!order.empty());
        const Signal split = order.front();
        order = order.subspan(1);
        const Cases high = care & values_[split];
        const Cases low = care & ~values_[split];
        if (high.none() || low.none()) return build(wanted, care, order);

        if ((wanted & low).none()) return gate(Op::And, build(wanted, high, order), split);
        if ((wanted & high).none()) return gate(Op::AndNot, build(wanted, low, order), split);
        if ((~wanted & high).none()) return gate(Op::Or, build(wanted, low, order), split);

        // One side is built freely, and the other as a correction to it.
        const bool highFirst = high.count() > low.count();
        const Signal base = build(wanted, highFirst ? high : low, order);
        const Cases& other = highFirst ? low : high;
        const Cases wrong = (wanted ^ values_[base]) & other;
        if (wrong.none()) return base;
        Op join = Op::Xor;
        Cases matters = other;
        if ((wrong & ~wanted).none()) {
            join = Op::Or;
            matters &= ~values_[base];
        } else if ((wrong & wanted).none()) {
            join = Op::AndNot;
            matters &= values_[base];
        }
        const Signal correction = build(wrong, matters, order);
        const bool leaks = (values_[correction] & (care & ~other)).any();
        return gate(join, base,
                    leaks ? gate(highFirst ? Op::AndNot : Op::And, correction, split) : correction);
    }

    /// The circuit for `output`, without the gates it does not need.
    [[nodiscard]] Circuit finish(Signal output) const {
        constexpr Signal kFirst = Circuit::InputCount;
        std::vector<bool> needed(values_.size());
        needed[output] = true;
        for (std::size_t i = circuit_.gates.size(); i-- > 0;)
            if (needed[kFirst + i])
                needed[circuit_.gates[i].a] = needed[circuit_.gates[i].b] = true;

        Circuit pruned;
        std::vector<Signal> renamed(values_.size());
        for (std::size_t signal = 0; signal < values_.size(); ++signal) {
            renamed[signal] =
                static_cast<Signal>(signal < kFirst ? signal : kFirst + pruned.gates.size());
            if (signal < kFirst || !needed[signal]) continue;
            const Circuit::Gate old = circuit_.gates[signal - kFirst];
            pruned.gates.push_back({old.op, renamed[old.a], renamed[old.b]});
        }
        pruned.output = renamed[output];
        return pruned;
    }

    [[nodiscard]] std::optional<Signal> find(const Cases& wanted, const Cases& care) const {
        for (const Signal signal : usable_)
            if (((values_[signal] ^ wanted) & care).none()) return signal;
        return std::nullopt;
    }

    /// Adds one And, AndNot or Or of two existing signals, if that is enough.
    std::optional<Signal> findPair(const Cases& wanted, const Cases& care) {
        const Cases on = wanted & care;
        const Cases off = ~wanted & care;
        for (const Signal a : usable_) {
            if ((on & ~values_[a]).none()) {
                const Cases excess = values_[a] & care;
                if (const auto b = find(wanted, excess)) return gate(Op::And, a, *b);
                if (const auto b = find(~wanted, excess)) return gate(Op::AndNot, a, *b);
            } else if ((off & values_[a]).none() && a != Circuit::Zero) {
                if (const auto b = find(wanted, care & ~values_[a])) return gate(Op::Or, a, *b);
            }
        }
        if (usable_.size() > kMaxSignalsForXor) return std::nullopt;
        for (const Signal a : usable_)
            if (const auto b = find(wanted ^ values_[a], care)) return gate(Op::Xor, a, *b);
        return std::nullopt;
    }

    Signal gate(Op op, Signal a, Signal b) {
        const Cases value = applyGate(op, values_[a], values_[b]);
        for (const Signal signal : usable_)
            if (values_[signal] == value) return signal;
        circuit_.gates.push_back({op, a, b});
        values_.push_back(value);
        usable_.push_back(static_cast<Signal>(values_.size() - 1));
        return usable_.back();
    }

    static constexpr std::size_t kMaxSignalsForXor = 48;  // That search is quadratic.

    const Circuit& start_;
    std::size_t mostGates_ = 0;
    Circuit circuit_;
    std::vector<Cases> values_;
    std::vector<Signal> usable_;
};

/// Gates that count the neighbours as `ones + 2 (twosA + twosB) + 4 fours`.
struct Adders {
    Circuit circuit;
    std::vector<BlockSet> values = inputTables();
    Signal ones = 0;
    Signal twosA = 0;
    Signal twosB = 0;
    Signal fours = 0;

    explicit Adders(Neighbourhood shape) {
        using In = Circuit::Input;
        Sum top{In::TopParity, In::TopMajority};
        Sum bottom{In::BottomParity, In::BottomMajority};
        if (shape == Neighbourhood::Hexagonal) {
            top = add(In::NorthWest, In::North);
            bottom = add(In::South, In::SouthEast);
        } else if (shape == Neighbourhood::Diamond) {
            top = add(In::North, In::South);
            bottom = {In::Zero, In::Zero};
        }
        const Sum low = add(top.low, In::SidesParity, bottom.low);
        const Sum high = add(top.high, In::SidesBoth, bottom.high);
        ones = low.low;
        twosA = low.high;
        twosB = high.low;
        fours = high.high;
    }

    [[nodiscard]] std::array<Signal, 5> outputs() const {
        return {Circuit::Centre, ones, twosA, twosB, fours};
    }

private:
    struct Sum {
        Signal low;
        Signal high;
    };

    Signal gate(Op op, Signal a, Signal b) {
        circuit.gates.push_back({op, a, b});
        values.push_back(applyGate(op, values[a], values[b]));
        return static_cast<Signal>(values.size() - 1);
    }
    Sum add(Signal a, Signal b) { return {gate(Op::Xor, a, b), gate(Op::And, a, b)}; }
    Sum add(Signal a, Signal b, Signal c) {
        if (c == Circuit::Zero) return add(a, b);
        const Sum first = add(a, b);
        const Sum second = add(first.low, c);
        return {second.low, gate(Op::Or, first.high, second.high)};
    }
};

/// Nothing unless the centre and the adders' outputs decide the rule.
std::optional<Circuit> compileCounting(const BlockSet& table, const Adders& adders) {
    using Cases = std::bitset<32>;
    const std::array<Signal, 5> outputs = adders.outputs();
    std::vector<Cases> values(adders.values.size());
    values[Circuit::One].set();
    Cases wanted;
    Cases care;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        BlockSet blocks = adders.values[Circuit::One];
        for (std::size_t bit = 0; bit < outputs.size(); ++bit) {
            const bool set = (index >> bit & 1) != 0;
            values[outputs[bit]][index] = set;
            blocks &= set ? adders.values[outputs[bit]] : ~adders.values[outputs[bit]];
        }
        care[index] = blocks.any();
        wanted[index] = (blocks & table).any();
        if (wanted[index] && (blocks & ~table).any()) return std::nullopt;
    }

    std::vector<Signal> usable{Circuit::Zero, Circuit::One};
    usable.insert(usable.end(), outputs.begin(), outputs.end());
    constexpr std::array<std::array<int, 5>, 4> kOrders{
        {{4, 3, 2, 1, 0}, {0, 1, 4, 3, 2}, {1, 0, 4, 3, 2}, {4, 0, 1, 3, 2}}};
    Synthesiser<Cases> synthesiser{adders.circuit, std::move(values), std::move(usable)};
    std::optional<Circuit> best;
    for (const auto& places : kOrders) {
        std::array<Signal, 5> order{};
        std::ranges::transform(places, order.begin(), [&](int place) { return outputs[place]; });
        synthesiser.improve(best, wanted, care, order);
    }
    return best;
}

/// For a rule that is the same turned and mirrored. Its cases are letters, which are a fifth as
/// many as blocks.
Circuit compileIsotropic(const BlockSet& table) {
    using Cases = std::bitset<128>;
    constexpr int kTries = 64;
    const LetterCircuit& letters = letterCircuit();
    std::vector<Signal> order{Circuit::Centre};
    order.insert(order.end(), letters.outputs.begin(), letters.outputs.end());
    std::vector<Signal> usable{Circuit::Zero, Circuit::One};
    usable.insert(usable.end(), order.begin(), order.end());
    std::vector<Cases> values(letters.values.size());
    Cases wanted;
    for (std::size_t i = 0; i < letters.examples.size(); ++i) {
        const Block block = letters.examples[i];
        wanted[i] = table[block];
        for (const Signal signal : usable) values[signal][i] = letters.values[signal][block];
    }

    const Cases care = values[Circuit::One];
    Synthesiser<Cases> synthesiser{letters.circuit, std::move(values), std::move(usable)};
    Random random{1};
    std::optional<Circuit> best;
    synthesiser.improve(best, wanted, care, order);
    const auto anyPlace = [&] { return random.below(static_cast<std::uint32_t>(order.size())); };
    for (int attempt = 0; attempt < kTries; ++attempt) {
        std::vector<Signal> other = order;
        const std::size_t first = anyPlace();
        std::swap(other[first], other[anyPlace()]);
        if (synthesiser.improve(best, wanted, care, other)) order = other;
    }
    return *best;
}

/// Returns `best`, if there is one and this finds nothing smaller.
Circuit compileGeneral(const BlockSet& table, const Adders& adders, std::optional<Circuit> best) {
    using In = Circuit::Input;
    constexpr int kTries = 12;
    std::vector<Signal> usable{In::Zero, In::One};
    for (std::size_t signal = 0; signal < adders.values.size(); ++signal)
        usable.push_back(static_cast<Signal>(signal));

    std::vector<Signal> cells{In::Centre,    In::North,     In::South,     In::West,     In::East,
                              In::NorthWest, In::SouthEast, In::NorthEast, In::SouthWest};
    Synthesiser<BlockSet> synthesiser{adders.circuit, adders.values, std::move(usable)};
    Random random{1};
    for (int attempt = 0; attempt < kTries; ++attempt) {
        // Rules near a counting rule come out smaller when the count is settled first.
        std::vector<Signal> order;
        if (attempt % 2 == 0)
            order = {In::Centre, adders.fours, adders.ones, adders.twosB, adders.twosA};
        order.insert(order.end(), cells.begin(), cells.end());
        synthesiser.improve(best, table, adders.values[In::One], order);
        if (attempt % 2 == 1)
            for (int i = 8; i > 1; --i) std::swap(cells[i], cells[random.between(1, i)]);
    }
    return *best;
}

/// A known circuit for Life, which saves gates by never forming the sum of the majorities.
Circuit lifeCircuit() {
    using In = Circuit::Input;
    Circuit life;
    const auto gate = [&life](Op op, Signal a, Signal b) {
        life.gates.push_back({op, a, b});
        return static_cast<Signal>(In::InputCount + life.gates.size() - 1);
    };
    const Signal outerParity = gate(Op::Xor, In::TopParity, In::BottomParity);
    const Signal outerBoth = gate(Op::And, In::TopParity, In::BottomParity);
    const Signal carry = gate(Op::Or, outerBoth, gate(Op::And, outerParity, In::SidesParity));
    const auto oddOf = [&](Op op) {
        const Signal outer = gate(op, In::TopMajority, In::BottomMajority);
        return gate(Op::Xor, outer, gate(op, In::SidesBoth, carry));
    };
    const Signal oddTwos = oddOf(Op::Xor);
    const Signal exactlyOneTwo = gate(Op::And, oddTwos, oddOf(Op::Or));
    life.output = gate(Op::And, exactlyOneTwo,
                       gate(Op::Or, gate(Op::Xor, outerParity, In::SidesParity), In::Centre));
    return life;
}

Circuit compileUnchecked(const BlockSet& table) {
    static const std::array kAdders{Adders{Neighbourhood::Square}, Adders{Neighbourhood::Hexagonal},
                                    Adders{Neighbourhood::Diamond}};
    if (table == conwayTable().lives) return lifeCircuit();
    for (const Adders& adders : kAdders)
        if (auto circuit = compileCounting(table, adders)) return std::move(*circuit);
    // A rule that is only a few letters from a counting one is smaller without the letter's gates.
    return compileGeneral(
        table, kAdders.front(),
        isIsotropic(table) ? std::optional{compileIsotropic(table)} : std::nullopt);
}

}  // namespace

Circuit compileRule(const BlockSet& table) {
    Circuit circuit = compileUnchecked(table);
    assert(circuit.truthTable() == table);
    return circuit;
}

}  // namespace vida::life
