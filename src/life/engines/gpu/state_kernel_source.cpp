#include "life/engines/gpu/state_kernel_source.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "gl/failure.hpp"
#include "life/engines/gpu/kernel_source.hpp"

namespace vida::life::gpu {
namespace {

/// Writes the statements of STATE_GATES in shaders/states/gates.glsl. A kernel has three rows at
/// hand, so what a signal is to the north is worked out afresh from the upper one.
class StateGateWriter {
public:
    explicit StateGateWriter(const StateCircuit& circuit) : circuit_{circuit} {
        for (std::size_t plane = 0; plane < circuit_.outputs.size(); ++plane) {
            const std::string output = nameOf(circuit_.outputs[plane], 1);
            text_ += fmt::format("next.planes[{}] = {}; ", plane, output);
            noteUse(output, kToTheEnd);
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

    /// The most rows that have been worked out and are still needed.
    [[nodiscard]] int mostAtOnce() const {
        std::ptrdiff_t most = 0;
        for (int at = 0; at < statements_; ++at)
            most = std::max(most, std::ranges::count_if(lifetimes_, [at](const auto& each) {
                                return each.second.declared <= at && at < each.second.lastUsed;
                            }));
        return static_cast<int>(most);
    }

private:
    /// In statements.
    struct Lifetime {
        int declared = 0;
        int lastUsed = 0;
    };
    static constexpr int kToTheEnd = 1 << 30;

    void noteUse(const std::string& name, int at) {
        if (const auto found = lifetimes_.find(name); found != lifetimes_.end())
            found->second.lastUsed = std::max(found->second.lastUsed, at);
    }

    /// Declares the signal if this is its first use. `row` counts from the north.
    std::string nameOf(StateCircuit::Signal signal, int row) {
        using Op = StateCircuit::Op;
        constexpr std::array kRowNames{"north", "centre", "south"};
        if (signal < kMaxPlanes) return fmt::format("{}.planes[{}]", kRowNames.at(row), signal);
        if (signal == StateCircuit::Lives) return "lives";
        if (signal == StateCircuit::Zero) return "zero";
        if (signal == StateCircuit::One) return "one";

        const StateCircuit::Gate& gate = circuit_.gates[signal - StateCircuit::InputCount];
        if (gate.op == Op::North) return nameOf(gate.a, row - 1);
        if (gate.op == Op::South) return nameOf(gate.a, row + 1);
        std::string name = fmt::format("g{}_{}", signal, row);
        if (lifetimes_.contains(name)) return name;
        const std::string a = nameOf(gate.a, row);
        const std::string b = nameOf(gate.b, row);
        const std::string c = nameOf(gate.c, row);
        std::string value;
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
        for (const std::string& operand : {a, b, c}) noteUse(operand, statements_);
        lifetimes_[name].declared = statements_++;
        return name;
    }

    const StateCircuit& circuit_;
    std::map<std::string, Lifetime> lifetimes_{{"lives", {}}};
    int statements_ = 0;
    std::string text_;
};

}  // namespace

gl::ProgramSource withStateGates(gl::ProgramSource kernel, const StateCircuit& circuit) {
    kernel.prelude += fmt::format("#define STATE_GATES {}\n", StateGateWriter{circuit}.text());
    return kernel;
}

StageNeeds stageNeedsOf(const StateCircuit& circuit) {
    const int planes = static_cast<int>(circuit.outputs.size());
    return {2 * planes, planes + StateGateWriter{circuit}.mostAtOnce()};
}

StageNeeds LookupTexture::stageNeeds(const StateLookup& lookup) {
    // The row that comes in and the one that goes out; each plane's `down` and `results`; and three
    // columns of four cells, with the weights and numbers of the stages that are taken together.
    constexpr int kWordsOfFourCells = 14;
    constexpr int kWordsOfAStage = 8;
    const int planes = planesFor(lookup.states);
    const int stages = std::min(static_cast<int>(lookup.stages.size()), 4);
    return {2 * planes, 2 * planes, 4 * planes + kWordsOfFourCells + kWordsOfAStage * (stages - 1)};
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
