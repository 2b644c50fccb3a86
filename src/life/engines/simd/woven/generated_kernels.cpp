#include "life/engines/simd/woven/generated_kernels.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "life/rules/background.hpp"

namespace vida::life::simd {
namespace {

/// Random cells in the planes of a RowLayout, not woven, and their next generation by the table.
class ProofSample {
public:
    ProofSample(const BlockTable& table, const RowLayout& layout)
        : layout_{layout},
          width_{layout.weave.cells()},
          rows_{kCells / width_},
          before_((rows_ + 2) * layout.words()),
          after_(rows_ * layout.words()) {
        Random random{1};
        std::vector<State> cells((rows_ + 2) * width_);
        for (Coord i = 0; i < std::ssize(cells); ++i) {
            const Word bits = random.next();
            const Word anyState = (bits >> 32) * static_cast<Word>(table.states) >> 32;
            const bool dying = table.states > 2 && (bits & 3) == 2;
            cells[i] = static_cast<State>(dying ? anyState : bits & 1);
        }
        for (Coord y = 0; y < rows_ + 2; ++y)
            for (Coord x = 0; x < width_; ++x) put(before_, x, y, cells[y * width_ + x], steady(x));
        for (Coord y = 0; y < rows_; ++y) {
            const auto column = [&](Coord x) {
                const State* top = &cells[y * width_ + (x & (width_ - 1))];
                return (top[0] == 1 ? 64U : 0U) | (top[width_] == 1 ? 8U : 0U) |
                       (top[2 * width_] == 1 ? 1U : 0U);
            };
            Block block = column(-1) << 1 | column(0);
            for (Coord x = 0; x < width_; ++x) {
                block = (block << 1 & 0b110'110'110) | column(x + 1);
                const int next =
                    decayStep(cells[(y + 1) * width_ + x], table.lives[block], table.states);
                put(after_, x, y, next, steady(x) && next != 0);
            }
        }
    }

    /// It steps in place, which is the harder way.
    [[nodiscard]] bool agreesWith(const RowKernel& kernel, Coord spillWords,
                                  const WeaveKernels& weaver) const {
        const Coord words = std::ssize(before_);
        const Coord line = layout_.weave.words();
        Scratch<Word> memory;
        Word* plain = memory.take(2 * words + spillWords);
        Word* woven = plain + words;
        std::ranges::copy(before_, plain);
        weaver.weave(layout_.weave, {plain, line, woven, line, words / line});
        kernel(woven, woven, rows_, woven + words);
        weaver.unweave(layout_.weave, {woven, line, plain, line, words / line});
        return std::equal(after_.begin(), after_.end(), plain);
    }

private:
    /// Enough to hold each of the 512 blocks some dozens of times.
    static constexpr Coord kCells = 16384;

    static bool steady(Coord x) { return x % 7 != 0; }

    void put(std::vector<Word>& rows, Coord x, Coord y, int state, bool isSteady) const {
        Word planes = static_cast<Word>(state) | Word{state == 1} << layout_.markPlane() |
                      Word{isSteady} << layout_.steadyPlane();
        Word* word = &rows[y * layout_.words() + x / kWordBits];
        for (int plane = 0; plane < layout_.planes(); ++plane, planes >>= 1)
            word[plane * layout_.weave.words()] |= (planes & 1) << x % kWordBits;
    }

    RowLayout layout_;
    Coord width_;
    Coord rows_;
    std::vector<Word> before_;
    std::vector<Word> after_;
};

}  // namespace

KernelGenerator::KernelGenerator(const BlockTable& table, Backend backend)
    : backend_{std::move(backend)} {
    for (const BlockTable& step : storedSteps(table))
        if (steps_.empty() || step != steps_.front().first)
            steps_.emplace_back(step, cellLogicFor(step, backend_.unit.gates));
}

std::optional<StripKernels> KernelGenerator::generate(const WeaveKernels& weaver,
                                                      bool steady) const {
    const VectorUnit& unit = backend_.unit;
    StripKernels kernels;
    for (std::size_t i = 0; i < kernels.size(); ++i) {
        StripKernel& kernel = kernels[i];
        const Weave weave{static_cast<int>(kStripWidths[i] / kWordBits / unit.words), unit.words};
        kernel.layout = {weave, planesFor(steps_.front().first.states), steady};
        for (std::size_t parity = 0; parity < steps_.size(); ++parity) {
            const auto& [table, logic] = steps_[parity];
            const RowProgram program = rowProgramFor(logic, kernel.layout, unit);
            kernel.instructions =
                std::max(kernel.instructions, static_cast<int>(program.instructions.size()));
            kernel.spillWords = std::max(kernel.spillWords, program.spills * unit.words);
            const RowKernel& code = kernel.byParity[parity] = backend_.assemble(program);
            if (!code ||
                !ProofSample{table, kernel.layout}.agreesWith(code, kernel.spillWords, weaver))
                return std::nullopt;
        }
        if (steps_.size() == 1) kernel.byParity[1] = kernel.byParity[0];
    }
    return kernels;
}

}  // namespace vida::life::simd
