#include "life/engines/gpu/state_kernel_source.hpp"

#include <array>
#include <set>

#include "gl/failure.hpp"
#include "life/engines/gpu/kernel_source.hpp"

namespace vida::life::gpu {
namespace {

/// Writes the statements of STATE_GATES in shaders/states/gates.glsl. A kernel has three rows at
/// hand, so what a signal is to the north is worked out afresh from the upper one.
class StateGateWriter {
public:
    explicit StateGateWriter(const StateCircuit& circuit) : circuit_{circuit} {}

    std::string write() {
        for (std::size_t plane = 0; plane < circuit_.outputs.size(); ++plane) {
            const std::string output = nameOf(circuit_.outputs[plane], 1);
            text_ += fmt::format("next.planes[{}] = {}; ", plane, output);
        }
        return text_;
    }

private:
    /// Declares the signal if this is its first use. `row` counts from the north.
    std::string nameOf(StateCircuit::Signal signal, int row) {
        using Op = StateCircuit::Op;
        constexpr std::array kRowNames{"north", "centre", "south"};
        if (signal < kMaxPlanes) return fmt::format("{}.planes[{}]", kRowNames.at(row), signal);
        if (signal == StateCircuit::Lives) return "lives";
        if (signal == StateCircuit::Zero) return "zero";
        if (signal == StateCircuit::One) return "one";

        const StateCircuit::Gate& gate = circuit_.gates[signal - StateCircuit::InputCount];
        std::string name = fmt::format("g{}_{}", signal, row);
        if (declared_.contains(name)) return name;
        const int from = row + (gate.op == Op::North ? -1 : gate.op == Op::South ? 1 : 0);
        const std::string a = nameOf(gate.a, from);
        const std::string b = nameOf(gate.b, from);
        const std::string c = nameOf(gate.c, from);
        std::string value = a;
        switch (gate.op) {
            case Op::And: value = fmt::format("AND({}, {})", a, b); break;
            case Op::Or: value = fmt::format("OR({}, {})", a, b); break;
            case Op::AndNot: value = fmt::format("AND_NOT({}, {})", a, b); break;
            case Op::Select: value = fmt::format("SELECT({}, {}, {})", a, b, c); break;
            case Op::West: value = fmt::format("westOf({})", a); break;
            case Op::East: value = fmt::format("eastOf({})", a); break;
            case Op::North:
            case Op::South: break;
        }
        text_ += fmt::format("Row {} = {}; ", name, value);
        declared_.insert(name);
        return name;
    }

    const StateCircuit& circuit_;
    std::set<std::string> declared_;
    std::string text_;
};

}  // namespace

gl::ProgramSource withStateGates(gl::ProgramSource kernel, const StateCircuit& circuit) {
    kernel.prelude += fmt::format("#define STATE_GATES {}\n", StateGateWriter{circuit}.write());
    return kernel;
}

gl::ProgramSource LookupTexture::kernel(Kind kind, const Layout& layout,
                                        const StateLookup& lookup) {
    gl::ProgramSource source = generalKernel(kind, layout, BlockTable{});
    source.prelude += fmt::format("#define LOOKUPS {}\n", lookup.stages.size());
    return source;
}

Result<LookupTexture> LookupTexture::create(const StateLookup& lookup) {
    std::vector<std::uint32_t> entries = lookup.links;
    entries.insert(entries.end(), lookup.results.begin(), lookup.results.end());
    LookupTexture table;
    table.firstResult_ = static_cast<std::uint32_t>(lookup.links.size());
    table.lastEntry_ = static_cast<std::uint32_t>(entries.size() - 1);
    GLint most = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most);
    if (std::ssize(entries) > most)
        return fail(
            "the rule's table has {} entries, and this graphics device holds up to {}; use "
            "--engine simd",
            entries.size(), most);
    table.entries_ = gl::Buffer::create();
    glBindBuffer(GL_TEXTURE_BUFFER, table.entries_.name());
    glBufferData(GL_TEXTURE_BUFFER, std::ssize(entries) * Coord{sizeof(GLuint)}, entries.data(),
                 GL_STATIC_DRAW);
    table.texture_ = gl::TextureHandle::create();
    glBindTexture(GL_TEXTURE_BUFFER, table.texture_.name());
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R32UI, table.entries_.name());
    VIDA_CHECK(gl::checkCommandsRan());

    for (const std::vector<int>& places : lookup.stages) {
        std::array<std::uint32_t, 9> worth{};
        for (const int digit : places) {
            for (std::uint32_t& each : worth) each *= lookup.states;
            worth[digit] = 1;
        }
        table.weights_.insert(table.weights_.end(), worth.begin(), worth.end());
    }
    return table;
}

void LookupTexture::giveTo(const gl::Program& program) const {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_BUFFER, texture_.name());
    program.set("lookupEntries", 1);
    program.set("firstResult", firstResult_);
    program.set("lastEntry", lastEntry_);
    program.set("weights", weights_);
}

}  // namespace vida::life::gpu
