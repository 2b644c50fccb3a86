// Shrinks a network by rewiring it at random. Each move takes one gate, finds the cases in which
// its value reaches an output, and looks for other signals from which one gate gives the same value
// in those cases. Gates that nothing reads any longer drop out. A few random gates are offered to
// each move too, which lets the search climb out of a dead end.
#include "life/engines/simd/woven/gate_network.hpp"

#include <algorithm>
#include <optional>

#include "base/bits.hpp"
#include "base/random.hpp"

namespace vida::life::simd {
namespace {

constexpr std::array kTwoInputGates{kAnd, kOr, kXor, kAndNot,
                                    static_cast<GateTable>(kInputB & ~kInputA)};

class Rewirer {
public:
    using Gate = GateNetwork::Gate;

    Rewirer(const GateNetwork& network, const std::vector<BlockSet>& cases,
            const std::vector<Signal>& usable, GateSet gateSet)
        : usable_{usable},
          threeInputs_{gateSet == GateSet::ThreeInputs},
          network_{tidied(network)} {
        packCases(cases);
        simulateFrom(0);
    }

    GateNetwork search(int moves) {
        GateNetwork best = network_;
        for (; moves > 0 && !network_.gates.empty(); --moves) {
            const std::size_t size = network_.gates.size();
            const bool climbs = size < best.gates.size() + kMostClimb && random_.chance(kClimbing);
            if (auto next = rewired(); next && next->gates.size() <= size + (climbs ? 1 : 0)) {
                network_ = std::move(*next);
                simulateFrom(0);
                if (network_.gates.size() < best.gates.size()) best = network_;
            }
        }
        return best;
    }

private:
    /// A bit for each case, in the first `words_` words.
    using Values = std::array<Word, kBlockCount / kWordBits>;

    static constexpr std::size_t kMostClimb = 3;
    static constexpr double kClimbing = 0.2;
    static constexpr int kTriesInMove = 12;

    /// Keeps each distinct case once, in a random order, so that one word rules out most guesses.
    void packCases(const std::vector<BlockSet>& cases) {
        std::vector<bool> read(network_.inputs + network_.gates.size());
        for (const Signal input : usable_) read[input] = true;
        for (const Signal output : network_.outputs) read[output] = true;
        for (const Gate& gate : network_.gates)
            for (const Signal in : gate.in) read[in] = true;
        std::vector<Word> distinct(kBlockCount);
        for (Block each = 0; each < kBlockCount; ++each)
            for (Signal input = 0; input < network_.inputs; ++input)
                if (read[input] && cases[input][each]) distinct[each] |= Word{1} << input;
        std::ranges::sort(distinct, {}, mix64);
        distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());

        words_ = (distinct.size() + kWordBits - 1) / kWordBits;
        values_.assign(network_.inputs, {});
        for (std::size_t bit = 0; bit < words_ * kWordBits; ++bit)
            for (Signal input = 0; input < network_.inputs; ++input)
                values_[input][bit / kWordBits] |= (distinct[bit % distinct.size()] >> input & 1)
                                                   << bit % kWordBits;
    }

    [[nodiscard]] Values valuesOf(const Gate& gate, const std::vector<Values>& signals) const {
        Values result{};
        for (std::size_t i = 0; i < words_; ++i)
            result[i] = applyTable(gate.table, signals[gate.in[0]][i], signals[gate.in[1]][i],
                                   signals[gate.in[2]][i]);
        return result;
    }

    void simulateFrom(std::size_t firstGate) {
        values_.resize(network_.inputs + firstGate);
        for (std::size_t i = firstGate; i < network_.gates.size(); ++i)
            values_.push_back(valuesOf(network_.gates[i], values_));
    }

    /// The gates that the outputs need, each just before its first use.
    static GateNetwork tidied(const GateNetwork& network) {
        constexpr Signal kUnseen = UINT16_MAX;
        GateNetwork tidy{network.inputs};
        tidy.gates.reserve(network.gates.size());
        std::vector<Signal> renamed(network.gates.size(), kUnseen);
        const auto visit = [&](Signal signal, const auto& recurse) -> Signal {
            if (signal < network.inputs) return signal;
            Signal& name = renamed[signal - network.inputs];
            if (name != kUnseen) return name;
            Gate gate = network.gates[signal - network.inputs];
            if (gate.table == kInputA) return name = recurse(gate.in[0], recurse);
            for (Signal& in : gate.in) in = recurse(in, recurse);
            return name = tidy.add(gate.table, gate.in[0], gate.in[1], gate.in[2]);
        };
        for (const Signal output : network.outputs) tidy.outputs.push_back(visit(output, visit));
        return tidy;
    }

    /// Finds the cases in which `target` must be set, and clear, and the signals that may feed it.
    void study(Signal target) {
        flipped_ = values_;
        for (Word& word : flipped_[target]) word = ~word;
        follows_.assign(values_.size(), 0);
        follows_[target] = 1;
        candidates_ = usable_;
        const auto end = static_cast<Signal>(values_.size());
        for (Signal signal = network_.inputs; signal < end; ++signal) {
            const Gate& gate = network_.gates[signal - network_.inputs];
            if (signal == target) continue;
            follows_[signal] = follows_[gate.in[0]] | follows_[gate.in[1]] | follows_[gate.in[2]];
            if (follows_[signal] != 0)
                flipped_[signal] = valuesOf(gate, flipped_);
            else
                candidates_.push_back(signal);
        }
        for (std::size_t i = 0; i < words_; ++i) {
            Word matters = 0;
            for (const Signal output : network_.outputs)
                matters |= values_[output][i] ^ flipped_[output][i];
            set_[i] = matters & values_[target][i];
            clear_[i] = matters & ~values_[target][i];
        }
    }

    Signal anyCandidate() {
        return candidates_[random_.below(static_cast<std::uint32_t>(candidates_.size()))];
    }

    /// One of a gate's inputs, or of theirs, or now and then any signal.
    Signal nearby(const Gate& gate, const GateNetwork& network) {
        const Signal in = gate.in[random_.below(3)];
        const std::uint32_t choice = random_.below(4);
        if (choice == 0) return anyCandidate();
        if (choice == 1 || in < network.inputs) return in;
        return network.gates[in - network.inputs].in[random_.below(3)];
    }

    /// A gate of these inputs that is right wherever it matters. With two inputs, b is c.
    std::optional<Gate> fitted(Signal a, Signal b, Signal c) {
        unsigned ones = 0;
        unsigned zeros = 0;
        for (std::size_t i = 0; i < words_; ++i) {
            for (unsigned row = 0; row < 8; ++row) {
                const auto where = [&](Signal signal, unsigned bit) {
                    return (row & bit) != 0 ? values_[signal][i] : ~values_[signal][i];
                };
                const Word cases = where(a, 4) & where(b, 2) & where(c, 1);
                ones |= ((cases & set_[i]) != 0 ? 1U : 0U) << row;
                zeros |= ((cases & clear_[i]) != 0 ? 1U : 0U) << row;
                if ((ones & zeros) != 0) return std::nullopt;
            }
        }
        if (threeInputs_)
            return Gate{static_cast<GateTable>(ones | (random_.below(256) & ~zeros)), {a, b, c}};
        const std::size_t first = random_.below(kTwoInputGates.size());
        for (std::size_t i = 0; i < kTwoInputGates.size(); ++i) {
            const GateTable table = kTwoInputGates[(first + i) % kTwoInputGates.size()];
            if ((ones & ~table) == 0 && (zeros & table) == 0) return Gate{table, {a, b, c}};
        }
        return std::nullopt;
    }

    /// A gate that fits, other than `old`, whose last input is any candidate. `a` and `b` are its
    /// others; with two inputs they are the same.
    std::optional<Gate> completed(Signal a, Signal b, const Gate& old) {
        // Where a and b leave the result open, the last input or its opposite must be the result.
        std::array<Word, 4> open{values_[a][0] & values_[b][0], values_[a][0] & ~values_[b][0],
                                 ~values_[a][0] & values_[b][0], ~values_[a][0] & ~values_[b][0]};
        for (Word& cases : open)
            cases &= (cases & set_[0]) != 0 && (cases & clear_[0]) != 0 ? set_[0] | clear_[0] : 0;
        const std::size_t count = candidates_.size();
        const std::size_t first = random_.below(static_cast<std::uint32_t>(count));
        for (std::size_t i = first; i < first + count; ++i) {
            const Signal c = candidates_[i < count ? i : i - count];
            const Word wrong = values_[c][0] ^ set_[0];
            if (std::ranges::any_of(open, [wrong](Word cases) {
                    return (wrong & cases) != 0 && (~wrong & cases) != 0;
                }))
                continue;
            const std::array in{a, threeInputs_ ? b : c, c};
            if (std::ranges::all_of(
                    old.in, [&](Signal each) { return std::ranges::find(in, each) != in.end(); }) &&
                random_.below(4) != 0)
                continue;
            if (const auto gate = fitted(in[0], in[1], in[2])) return gate;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Signal> equalSignal() const {
        for (const Signal signal : candidates_) {
            std::size_t i = 0;
            while (i < words_ && (values_[signal][i] & (set_[i] | clear_[i])) == set_[i]) ++i;
            if (i == words_) return signal;
        }
        return std::nullopt;
    }

    /// The network after one move, if the move found anything.
    std::optional<GateNetwork> rewired() {
        const std::size_t size = network_.gates.size();
        const std::size_t index = random_.below(static_cast<std::uint32_t>(size));
        study(static_cast<Signal>(network_.inputs + index));
        draft_ = network_;
        const Gate old = draft_.gates[index];

        std::optional<Gate> found;
        if (const auto equal = equalSignal()) found = Gate{kInputA, {*equal, *equal, *equal}};
        // A large network has enough signals of its own to choose among.
        const int randomGates = size < 32 ? 14 : 4;
        for (int i = 0; i < randomGates && !found; ++i) {
            const Signal a = nearby(old, draft_);
            const Signal b = nearby(old, draft_);
            candidates_.push_back(
                threeInputs_
                    ? draft_.add(static_cast<GateTable>(random_.below(256)), a, b, anyCandidate())
                    : draft_.add(kTwoInputGates[random_.below(kTwoInputGates.size())], a, b));
            values_.push_back(valuesOf(draft_.gates.back(), values_));
        }
        for (int i = 0; i < kTriesInMove && !found; ++i) {
            const Signal a = nearby(old, draft_);
            found = completed(a, threeInputs_ ? nearby(old, draft_) : a, old);
        }
        values_.resize(network_.inputs + size);
        if (!found) return std::nullopt;
        draft_.gates[index] = *found;
        return tidied(draft_);
    }

    const std::vector<Signal>& usable_;
    bool threeInputs_;
    GateNetwork network_;
    std::size_t words_ = 0;
    /// For each signal.
    std::vector<Values> values_;
    Random random_{1};

    // These belong to the move under way.
    GateNetwork draft_;
    std::vector<Values> flipped_;
    std::vector<std::uint8_t> follows_;
    std::vector<Signal> candidates_;
    Values set_{};
    Values clear_{};
};

}  // namespace

GateNetwork shrunk(const GateNetwork& network, const std::vector<BlockSet>& cases,
                   const std::vector<Signal>& usable, GateSet gateSet, int moves) {
    return Rewirer{network, cases, usable, gateSet}.search(moves);
}

}  // namespace vida::life::simd
