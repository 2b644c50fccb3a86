#include "row_interpreter.hpp"

#include <algorithm>

#include "support/catch.hpp"

namespace vida::test {
namespace {

using life::simd::Instruction;
using life::simd::Operand;
using life::simd::RowProgram;
using life::simd::VectorUnit;
using Op = Instruction::Op;
using Place = Operand::Place;

bool canRun(const Instruction& instruction, const VectorUnit& unit) {
    const auto& [op, constant, to, in] = instruction;
    const auto inRegister = [&unit](Operand operand) {
        return operand.place == Place::Register && operand.index < unit.registers;
    };
    if (op == Op::Copy) return (inRegister(to) || inRegister(in[0])) && to.place != Place::Source;
    if (!inRegister(to) || !inRegister(in[0])) return false;
    if (op == Op::Gate)
        return unit.gates == life::simd::GateSet::ThreeInputs && to.index == in[0].index &&
               inRegister(in[1]);
    return op < Op::FunnelUp || unit.funnelShifts;
}

Word wordOf(const Instruction& instruction, const std::array<const Word*, 3>& in, Coord i,
            Coord words) {
    const auto [a, b, c] = in;
    switch (instruction.op) {
        case Op::Copy: return a[i];
        case Op::Clear: return 0;
        case Op::Fill: return ~Word{0};
        case Op::And: return a[i] & b[i];
        case Op::Or: return a[i] | b[i];
        case Op::Xor: return a[i] ^ b[i];
        case Op::NotAnd: return ~a[i] & b[i];
        case Op::RotateUp: return a[(i + words - 1) % words];
        case Op::RotateDown: return a[(i + 1) % words];
        case Op::ShiftUp: return a[i] << instruction.constant;
        case Op::ShiftDown: return a[i] >> instruction.constant;
        case Op::FunnelUp: return a[i] << 1 | b[i] >> 63;
        case Op::FunnelDown: return a[i] >> 1 | b[i] << 63;
        case Op::Gate: break;
    }
    Word result = 0;
    for (int row = 0; row < 8; ++row)
        if ((instruction.constant >> row & 1) != 0)
            result |= ((row & 4) != 0 ? a[i] : ~a[i]) & ((row & 2) != 0 ? b[i] : ~b[i]) &
                      ((row & 1) != 0 ? c[i] : ~c[i]);
    return result;
}

void interpret(const RowProgram& program, const VectorUnit& unit, const Word* from, Word* to,
               Word* spills) {
    std::array<Word, 32 * 8> registers{};
    const auto written = [&](Operand operand) {
        const Place place = operand.place;
        return (place == Place::Register ? registers.data()
                : place == Place::Spill  ? spills
                                         : to) +
               operand.index * unit.words;
    };
    const auto read = [&](Operand operand) -> const Word* {
        return operand.place == Place::Source ? from + operand.index * unit.words
                                              : written(operand);
    };
    for (const Instruction& instruction : program.instructions) {
        const auto& [a, b, c] = instruction.in;
        const std::array in{read(a), read(b), read(c)};
        std::array<Word, 8> result{};
        for (Coord i = 0; i < unit.words; ++i) result[i] = wordOf(instruction, in, i, unit.words);
        std::copy_n(result.begin(), unit.words, written(instruction.to));
    }
}

}  // namespace

life::simd::Backend interpreterFor(const VectorUnit& unit) {
    return {unit, [unit](const RowProgram& program) -> life::simd::RowKernel {
                REQUIRE(std::ranges::all_of(program.instructions, [&](const Instruction& each) {
                    return canRun(each, unit);
                }));
                return [unit, program](const Word* from, Word* to, Coord rows, Word* spills) {
                    for (Coord y = 0; y < rows; ++y)
                        interpret(program, unit, from + y * program.layout.words(),
                                  to + y * program.layout.words(), spills);
                };
            }};
}

}  // namespace vida::test
