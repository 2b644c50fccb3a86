#include "life/engines/simd/woven/x86_backend.hpp"

#include <asmjit/x86.h>
#include <memory>

namespace vida::life::simd {
namespace {

namespace x86 = asmjit::x86;

/// Writes the loop over rows round a RowProgram.
class X86Writer final : public asmjit::ErrorHandler {
public:
    X86Writer(asmjit::CodeHolder& code, const VectorUnit& unit)
        : assembler_{&code}, wide_{unit.words == kAvx512.words} {
        assembler_.setErrorHandler(this);
    }

    /// Returns whether every instruction could be encoded.
    bool write(const RowProgram& program) {
        asmjit::FuncDetail function;
        function.init(asmjit::FuncSignatureT<void, const Word*, Word*, Coord, Word*>{},
                      assembler_.environment());
        asmjit::FuncFrame frame;
        frame.init(function);
        frame.setAvxEnabled();
        frame.setAvxCleanup();
        frame.setDirtyRegs(asmjit::RegGroup::kVec, 0xffff);  // Windows wants some of them kept.
        asmjit::FuncArgsAssignment arguments{&function};
        arguments.assignAll(kSource, kTarget, kRows, kSpills);
        arguments.updateFuncFrame(frame);
        frame.finalize();

        assembler_.emitProlog(frame);
        assembler_.emitArgsAssignment(frame, arguments);
        const asmjit::Label row = assembler_.newLabel();
        assembler_.align(asmjit::AlignMode::kCode, 64);
        assembler_.bind(row);
        for (const Instruction& instruction : program.instructions) write(instruction);
        const Coord rowBytes = program.layout.words() * Coord{sizeof(Word)};
        assembler_.add(kSource, rowBytes);
        assembler_.add(kTarget, rowBytes);
        assembler_.sub(kRows, 1);
        assembler_.jnz(row);
        assembler_.emitEpilog(frame);
        return !failed_;
    }

    void handleError(asmjit::Error /*error*/, const char* /*message*/,
                     asmjit::BaseEmitter* /*origin*/) override {
        failed_ = true;
    }

private:
    // A function may change these under either calling convention.
    static constexpr x86::Gp kSource = x86::rax;
    static constexpr x86::Gp kTarget = x86::rcx;
    static constexpr x86::Gp kRows = x86::r10;
    static constexpr x86::Gp kSpills = x86::rdx;

    [[nodiscard]] asmjit::Operand encoded(Operand operand) const {
        using Place = Operand::Place;
        const auto index = static_cast<std::uint32_t>(operand.index);
        if (operand.place == Place::Register)
            return wide_ ? asmjit::Operand{x86::zmm(index)} : asmjit::Operand{x86::ymm(index)};
        const int bytes = wide_ ? 64 : 32;
        return x86::ptr(operand.place == Place::Source   ? kSource
                        : operand.place == Place::Target ? kTarget
                                                         : kSpills,
                        operand.index * bytes, bytes);
    }

    void write(const Instruction& instruction) {
        using Op = Instruction::Op;
        namespace Id = x86::Inst;
        const asmjit::Operand to = encoded(instruction.to);
        const asmjit::Operand a = encoded(instruction.in[0]);
        const asmjit::Operand b = encoded(instruction.in[1]);
        const asmjit::Imm constant{instruction.constant};
        const auto emit = [this](const auto&... all) { assembler_.emit(all...); };
        const auto rotate = [&](int wordsDown, int narrowOrder) {
            if (wide_) return emit(Id::kIdValignq, to, a, a, asmjit::Imm{wordsDown});
            emit(Id::kIdVpermq, to, a, asmjit::Imm{narrowOrder});
        };
        switch (instruction.op) {
            case Op::Copy: return emit(wide_ ? Id::kIdVmovdqa64 : Id::kIdVmovdqa, to, a);
            case Op::Clear: return emit(wide_ ? Id::kIdVpxorq : Id::kIdVpxor, to, to, to);
            case Op::Fill:
                if (wide_) return emit(Id::kIdVpternlogq, to, to, to, asmjit::Imm{0xff});
                return emit(Id::kIdVpcmpeqd, to, to, to);
            case Op::And: return emit(wide_ ? Id::kIdVpandq : Id::kIdVpand, to, a, b);
            case Op::Or: return emit(wide_ ? Id::kIdVporq : Id::kIdVpor, to, a, b);
            case Op::Xor: return emit(wide_ ? Id::kIdVpxorq : Id::kIdVpxor, to, a, b);
            case Op::NotAnd: return emit(wide_ ? Id::kIdVpandnq : Id::kIdVpandn, to, a, b);
            case Op::Gate:
                return emit(Id::kIdVpternlogq, to, b, encoded(instruction.in[2]), constant);
            case Op::RotateUp: return rotate(7, 0b10'01'00'11);
            case Op::RotateDown: return rotate(1, 0b00'11'10'01);
            case Op::ShiftUp: return emit(Id::kIdVpsllq, to, a, constant);
            case Op::ShiftDown: return emit(Id::kIdVpsrlq, to, a, constant);
            case Op::FunnelUp: return emit(Id::kIdVpshldq, to, a, b, asmjit::Imm{1});
            case Op::FunnelDown: return emit(Id::kIdVpshrdq, to, a, b, asmjit::Imm{1});
        }
    }

    x86::Assembler assembler_;
    bool wide_;
    bool failed_ = false;
};

RowKernel assembleX86(const RowProgram& program, const VectorUnit& unit) {
    const auto runtime = std::make_shared<asmjit::JitRuntime>();  // It owns the code.
    asmjit::CodeHolder code;
    void (*function)(const Word*, Word*, Coord, Word*) = nullptr;
    if (code.init(runtime->environment()) != asmjit::kErrorOk ||
        !X86Writer{code, unit}.write(program) || runtime->add(&function, &code) != asmjit::kErrorOk)
        return {};
    return [runtime, function](const Word* from, Word* to, Coord rows, Word* spills) {
        function(from, to, rows, spills);
    };
}

}  // namespace

Backend x86Backend(const VectorUnit& unit) {
    return {unit, [unit](const RowProgram& program) { return assembleX86(program, unit); }};
}

std::optional<Backend> nativeBackend() {
    const asmjit::CpuInfo& processor = asmjit::CpuInfo::host();
    const auto& has = processor.features().x86();
    if (processor.arch() != asmjit::Arch::kX64 || !has.hasAVX2()) return std::nullopt;
    return x86Backend(!has.hasAVX512_F() ? kAvx2 : has.hasAVX512_VBMI2() ? kAvx512Vbmi2 : kAvx512);
}

}  // namespace vida::life::simd
