#include "life/engines/gpu/kernel_source.hpp"

#include <array>

#include "life/rules/circuit.hpp"
#include "life/rules/hensel.hpp"

namespace vida::life::gpu {
namespace {

std::optional<RangeCounts> countsOfEight(const BlockTable& rule) {
    return countsOf({rule.lives, Neighbourhood::Square, rule.states});
}

/// The body of wordSays in shaders/cells/rule.glsl, on one line, for words that hold rows.
std::string gatesOf(const BlockSet& table) {
    constexpr std::array<std::string_view, Circuit::InputCount> kInputs{"west.cells.x",
                                                                        "west.cells.y",
                                                                        "west.cells.z",
                                                                        "middle.cells.x",
                                                                        "middle.cells.y",
                                                                        "middle.cells.z",
                                                                        "east.cells.x",
                                                                        "east.cells.y",
                                                                        "east.cells.z",
                                                                        "west.sum.x",
                                                                        "west.sum.y",
                                                                        "middle.sum.x",
                                                                        "middle.sum.y",
                                                                        "east.sum.x",
                                                                        "east.sum.y",
                                                                        "sidesParity",
                                                                        "sidesBoth",
                                                                        "0u",
                                                                        "~0u"};
    constexpr std::array<std::string_view, 4> kOperators{"&", "|", "^", "& ~"};
    const auto name = [&](std::size_t signal) {
        return signal < kInputs.size() ? std::string{kInputs[signal]} : fmt::format("g{}", signal);
    };

    const Circuit circuit = compileRule(table);
    std::string text;
    std::size_t signal = kInputs.size();
    for (const Circuit::Gate gate : circuit.gates)
        text += fmt::format("uint {} = {} {} {}; ", name(signal++), name(gate.a),
                            kOperators[static_cast<std::size_t>(gate.op)], name(gate.b));
    return text + fmt::format("return {};", name(circuit.output));
}

std::string ruleDefines(int states, const BlockSet& even, const BlockSet& odd) {
    return fmt::format("#define STATES {}\n#define EVEN_RULE {}\n", states, gatesOf(even)) +
           (odd == even ? "" : fmt::format("#define ODD_RULE {}\n", gatesOf(odd)));
}

gl::ProgramSource kernelWith(Kind kind, const Layout& layout, int generations,
                             const std::string& rule) {
    std::string stages;
    for (int stage = 0; stage < generations; ++stage) stages += fmt::format(" STAGE({})", stage);
    return {kind == Kind::Compute ? "cells/step.comp" : "cells/step.frag",
            fmt::format("{}#define GENERATIONS {}\n#define EACH_STAGE{}\n#define WALLED {:d}\n"
                        "#define GROUP_SIZE {}\n{}",
                        layout.prelude(), generations, stages, layout.topology.edges == Edges::Wall,
                        kGroupSize, rule)};
}

}  // namespace

gl::ProgramSource generalKernel(Kind kind, const Layout& layout, const BlockTable& rule) {
    return kernelWith(kind, layout, 1,
                      countsOfEight(rule) ? "#define ANY_COUNTS\n" : "#define ANY_TABLE\n");
}

gl::ProgramSource probeKernel(const Layout& layout, const BlockTable& rule, bool stepsAhead) {
    gl::ProgramSource source = generalKernel(Kind::Fragment, layout, rule);
    source.main = "cells/probe.frag";
    source.prelude += fmt::format("#define STEPS_AHEAD {:d}\n", stepsAhead);
    return source;
}

void setGeneralRule(const gl::Program& program, const BlockTable& rule) {
    program.set("states", rule.states);
    if (const auto counting = countsOfEight(rule)) {
        for (const bool alive : {false, true}) {
            std::uint32_t counts = 0;
            for (int count = 0; count <= 8; ++count)
                counts |= std::uint32_t{counting->nextAlive(alive, count)} << count;
            program.set(alive ? "survivalCounts" : "birthCounts", counts);
        }
        return;
    }
    std::array<std::uint32_t, kBlockCount / 32> table{};
    for (Block block = 0; block < kBlockCount; ++block)
        table[block / 32] |= std::uint32_t{rule.lives[block]} << block % 32;
    program.set("ruleTable", table);
}

gl::ProgramSource specialisedKernel(Kind kind, const Layout& layout, const BlockTable& first,
                                    const BlockTable& second, int generations) {
    // A strip adds down columns where a circuit adds along rows.
    return kernelWith(kind, layout, generations,
                      ruleDefines(first.states, transposed(first.lives),
                                  transposed((generations > 1 ? second : first).lives)));
}

gl::ProgramSource inForm(gl::ProgramSource kernel, StripForm form) {
    // A fragment's strip has no loop, and so only one form.
    if (form == StripForm::Lean && kernel.main != "cells/step.frag")
        kernel.prelude += "#define LEAN\n";
    return kernel;
}

gl::ProgramSource tileKernel(const Layout& layout, const Shape& shape, const BlockTable& first,
                             const BlockTable& second) {
    std::string rows;
    for (int row = 0; row < shape.rows; ++row) rows += fmt::format(" ROW({})", row);
    const bool life = first.lives == conwayTable().lives && second == first;
    return {
        "cells/tile.comp",
        fmt::format("{}#define ROWS {}\n#define EACH_ROW{}\n#define WALLED {:d}\n"
                    "#define GROUP_SIZE {}\n#define BY_COLUMNS {:d}\n{}",
                    layout.prelude(), shape.rows, rows, layout.topology.edges == Edges::Wall,
                    shape.groupSize, !countsInAnyShape(first),
                    life ? fmt::format("#define STATES {}\n#define LIFE_IN_TRIPLES\n", first.states)
                         : ruleDefines(first.states, first.lives, second.lives))};
}

std::string keyOf(const BlockTable& first, const BlockTable& second) {
    return fmt::format("{} {} {}", first.states, first.lives.to_string(), second.lives.to_string());
}

}  // namespace vida::life::gpu
