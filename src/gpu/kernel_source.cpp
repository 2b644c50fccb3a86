#include "gpu/kernel_source.hpp"

#include <array>

#include "core/circuit.hpp"
#include "core/hensel.hpp"

namespace vida::gpu {
namespace {

bool countsEightNeighbours(const core::Rule& rule) {
    return rule.family() == core::Family::Totalistic && rule.shape() == core::Neighbourhood::Square;
}

/// The body of wordSays in shaders/cells/rule.glsl, on one line.
std::string gatesOf(const core::RuleTable& table) {
    // The kernel adds down columns where a circuit adds along rows, so everything is transposed.
    constexpr std::array<std::string_view, core::Circuit::InputCount> kInputs{"west.cells.x",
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

    const core::Circuit circuit = core::compileRule(core::transposed(table));
    std::string text;
    std::size_t signal = kInputs.size();
    for (const core::Circuit::Gate gate : circuit.gates)
        text += fmt::format("uint {} = {} {} {}; ", name(signal++), name(gate.a),
                            kOperators[static_cast<std::size_t>(gate.op)], name(gate.b));
    return text + fmt::format("return {};", name(circuit.output));
}

gl::ProgramSource kernelWith(Kind kind, const Layout& layout, int generations,
                             const std::string& ruleDefines) {
    std::string stages;
    for (int stage = 0; stage < generations; ++stage) stages += fmt::format(" STAGE({})", stage);
    return {kind == Kind::Compute ? "cells/step.comp" : "cells/step.frag",
            fmt::format("{}#define GENERATIONS {}\n#define EACH_STAGE{}\n#define WALLED {:d}\n"
                        "#define GROUP_SIZE {}\n#define IMAGE_FORMAT {}32ui\n{}",
                        layout.prelude(), generations, stages,
                        layout.topology.edges == core::Edges::Wall, kGroupSize,
                        std::string_view{"rgba"}.substr(0, layout.words), ruleDefines)};
}

}  // namespace

gl::ProgramSource generalKernel(Kind kind, const Layout& layout, const core::Rule& rule) {
    return kernelWith(kind, layout, 1,
                      countsEightNeighbours(rule) ? "#define ANY_COUNTS\n" : "#define ANY_TABLE\n");
}

gl::ProgramSource probeKernel(const Layout& layout, const core::Rule& rule, bool stepsAhead) {
    gl::ProgramSource source = generalKernel(Kind::Fragment, layout, rule);
    source.main = "cells/probe.frag";
    source.prelude += fmt::format("#define STEPS_AHEAD {:d}\n", stepsAhead);
    return source;
}

void setGeneralRule(const gl::Program& program, const core::Rule& rule) {
    program.set("states", rule.states());
    if (countsEightNeighbours(rule)) {
        for (const bool alive : {false, true}) {
            std::uint32_t counts = 0;
            for (int count = 0; count <= 8; ++count)
                counts |= std::uint32_t{rule.nextAlive(alive, count)} << count;
            program.set(alive ? "survivalCounts" : "birthCounts", counts);
        }
        return;
    }
    std::array<std::uint32_t, core::kBlockCount / 32> table{};
    for (core::Block block = 0; block < core::kBlockCount; ++block)
        table[block / 32] |= std::uint32_t{rule.table()[block]} << block % 32;
    program.set("ruleTable", table);
}

gl::ProgramSource specialisedKernel(Kind kind, const Layout& layout, const core::Rule& first,
                                    const core::Rule& second, int generations) {
    std::string defines = fmt::format("#define STATES {}\n#define EVEN_RULE {}\n", first.states(),
                                      gatesOf(first.table()));
    if (generations > 1 && second != first)
        defines += fmt::format("#define ODD_RULE {}\n", gatesOf(second.table()));
    return kernelWith(kind, layout, generations, defines);
}

}  // namespace vida::gpu
