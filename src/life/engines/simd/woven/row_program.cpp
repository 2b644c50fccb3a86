// Lays a cell's logic along a woven row. Each column of three cells is added up once, and serves
// the phase that it is in and the two beside that.
#include "life/engines/simd/woven/row_program.hpp"

#include <map>

#include "life/engines/simd/woven/register_allocation.hpp"
#include "life/rules/circuit.hpp"

namespace vida::life::simd {
namespace {

/// Every function that returns an int gives the number of an operation, adding it if need be. So
/// each operation comes just before its first use.
class RowBuilder {
public:
    RowBuilder(const CellLogic& logic, const RowLayout& layout, const VectorUnit& unit)
        : layout_{layout}, unit_{unit} {
        for (int phase = 0; phase < layout.weave.phases; ++phase) addPhase(logic, phase);
    }

    [[nodiscard]] const std::vector<Operation>& operations() const { return operations_; }

private:
    using Op = Instruction::Op;

    /// What a column gives to the cells that see it. The first three are its rows.
    enum Part { Above, Level, Below, Parity, Majority, EndsDiffer, BothEnds };

    int add(Op op, std::vector<int> in = {}, std::uint8_t constant = 0, int vector = 0) {
        operations_.push_back({op, constant, std::move(in), vector});
        return static_cast<int>(operations_.size()) - 1;
    }

    int gate(GateTable table, int a, int b, int c) {
        switch (table) {
            case kAnd: return add(Op::And, {a, b});
            case kOr: return add(Op::Or, {a, b});
            case kXor: return add(Op::Xor, {a, b});
            case kAndNot: return add(Op::NotAnd, {b, a});
            case kInputB & ~kInputA: return add(Op::NotAnd, {a, b});
            default: return add(Op::Gate, {a, b, c}, table);
        }
    }

    [[nodiscard]] int vectorAt(int row, int plane, int phase) const {
        return (row * layout_.planes() + plane) * layout_.weave.phases + phase;
    }

    int source(int row, int plane, int phase) {
        const int vector = vectorAt(row, plane, phase);
        const auto [known, isNew] = sources_.try_emplace(vector);
        if (isNew) known->second = add(Op::Copy, {}, 0, vector);
        return known->second;
    }

    /// Moves all the bits of a vector by one place, round its ends.
    int rotated(int value, bool up) {
        const int beside = add(up ? Op::RotateUp : Op::RotateDown, {value});
        if (unit_.funnelShifts) return add(up ? Op::FunnelUp : Op::FunnelDown, {value, beside});
        const int carried = add(up ? Op::ShiftDown : Op::ShiftUp, {beside}, kWordBits - 1);
        return add(Op::Or, {add(up ? Op::ShiftUp : Op::ShiftDown, {value}, 1), carried});
    }

    /// `phase` may be one past either end of the row.
    int column(Part part, int phase) {
        if (const auto known = columns_.find({part, phase}); known != columns_.end())
            return known->second;
        const int value = newColumn(part, phase);
        return columns_[{part, phase}] = value;
    }

    int newColumn(Part part, int phase) {
        const int phases = layout_.weave.phases;
        if (phase < 0) return rotated(column(part, phases - 1), true);
        if (phase == phases) return rotated(column(part, 0), false);
        if (part <= Below) return source(part, layout_.markPlane(), phase);
        const int above = column(Above, phase);
        const int below = column(Below, phase);
        if (part >= EndsDiffer) return add(part == BothEnds ? Op::And : Op::Xor, {above, below});
        const int level = column(Level, phase);
        if (unit_.gates == GateSet::ThreeInputs)
            return gate(part == Parity ? kParity : kMajority, above, level, below);
        const int differ = column(EndsDiffer, phase);
        if (part == Parity) return add(Op::Xor, {differ, level});
        return add(Op::Or, {column(BothEnds, phase), add(Op::And, {differ, level})});
    }

    int blockInput(Signal input, int phase) {
        if (input < Circuit::TopParity)
            return column(static_cast<Part>(input % 3), phase + input / 3 - 1);
        if (const int sum = input - Circuit::TopParity; input <= Circuit::BottomMajority)
            return column(sum % 2 == 0 ? Parity : Majority, phase + sum / 2 - 1);
        if (input < Circuit::Zero)
            return column(input == Circuit::SidesParity ? EndsDiffer : BothEnds, phase);
        return add(input == Circuit::Zero ? Op::Clear : Op::Fill);
    }

    template <class Input>
    std::vector<int> outputsOf(const GateNetwork& network, const Input& input) {
        std::vector<int> gates;
        const auto valueOf = [&](Signal signal) {
            return signal < network.inputs ? input(signal) : gates[signal - network.inputs];
        };
        for (const auto& [table, in] : network.gates) {
            const int a = valueOf(in[0]);
            const int b = valueOf(in[1]);
            gates.push_back(gate(table, a, b, in[2] == in[1] ? b : valueOf(in[2])));
        }
        std::vector<int> outputs;
        for (const Signal output : network.outputs) outputs.push_back(valueOf(output));
        return outputs;
    }

    void addPhase(const CellLogic& logic, int phase) {
        std::vector<int> planes =
            outputsOf(logic.lives, [&](Signal input) { return blockInput(input, phase); });
        if (layout_.cellPlanes > 1)
            planes = outputsOf(logic.decay, [&, lives = planes.front()](Signal input) {
                return input <= layout_.markPlane() ? source(Level, input, phase) : lives;
            });
        if (layout_.steady) {
            int occupied = planes.front();
            for (int plane = 1; plane < layout_.cellPlanes; ++plane)
                occupied = add(Op::Or, {occupied, planes[plane]});
            planes.push_back(add(Op::And, {occupied, source(Level, layout_.steadyPlane(), phase)}));
        }
        for (int plane = 0; plane < std::ssize(planes); ++plane)
            add(Op::Copy, {planes[plane]}, 0, vectorAt(0, plane, phase));
    }

    RowLayout layout_;
    VectorUnit unit_;
    std::vector<Operation> operations_;
    std::map<int, int> sources_;
    std::map<std::pair<Part, int>, int> columns_;
};

}  // namespace

RowProgram rowProgramFor(const CellLogic& logic, const RowLayout& layout, const VectorUnit& unit) {
    return allocateRegisters(RowBuilder{logic, layout, unit}.operations(), layout, unit.registers);
}

}  // namespace vida::life::simd
