#include "life/engines/gpu/state_kernel_source.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "gl/failure.hpp"
#include "life/engines/gpu/gate_order.hpp"
#include "life/engines/gpu/kernel_source.hpp"

namespace vida::life::gpu {
namespace {

/// Writes the statements of STATE_GATES in shaders/states/gates.glsl. A kernel has three rows at
/// hand, so what a signal is to the north is worked out afresh from the upper one.
class StateGateWriter {
public:
    explicit StateGateWriter(const StateCircuit& circuit) : circuit_{circuit} {
        for (const StateCircuit::Signal output : circuit.outputs) require(valueOf(output, 1));
        // The map is in the order of the signals, so each comes after its operands.
        for (auto& [value, index] : indices_) {
            index = static_cast<int>(values_.size());
            values_.push_back(value);
            std::vector<int>& operands = statements_.emplace_back().operands;
            for (const Value& operand : operandsOf(value))
                if (isGate(operand) && std::ranges::count(operands, indices_.at(operand)) == 0)
                    operands.push_back(indices_.at(operand));
        }
        for (const StateCircuit::Signal output : circuit.outputs)
            if (const Value value = valueOf(output, 1); isGate(value))
                statements_[indices_.at(value)].isOutput = true;
        order_ = orderForFewRegisters(statements_);
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (const int index : order_)
            text += fmt::format("Row {} = {}; ", nameOf(values_[index]), codeOf(values_[index]));
        for (std::size_t plane = 0; plane < circuit_.outputs.size(); ++plane)
            text += fmt::format("next.planes[{}] = {}; ", plane,
                                nameOf(valueOf(circuit_.outputs[plane], 1)));
        return text;
    }

    /// The most rows that have been worked out and are still needed, `lives` included.
    [[nodiscard]] int mostAtOnce() const {
        const bool lives = std::ranges::any_of(circuit_.gates, [](const StateCircuit::Gate& gate) {
            return gate.a == StateCircuit::Lives || gate.b == StateCircuit::Lives ||
                   gate.c == StateCircuit::Lives;
        });
        return mostValuesAtOnce(statements_, order_) + (lives ? 1 : 0);
    }

private:
    using Op = StateCircuit::Op;
    /// A signal, and its row counted from the north.
    using Value = std::pair<StateCircuit::Signal, int>;

    static bool isGate(const Value& value) { return value.first >= StateCircuit::InputCount; }
    [[nodiscard]] const StateCircuit::Gate& gateOf(const Value& value) const {
        return circuit_.gates[value.first - StateCircuit::InputCount];
    }

    /// A move up or down needs no statement: it is its operand in another row.
    [[nodiscard]] Value valueOf(StateCircuit::Signal signal, int row) const {
        const Value value{signal, row};
        if (!isGate(value)) return value;
        const StateCircuit::Gate& gate = gateOf(value);
        return gate.op == Op::North   ? valueOf(gate.a, row - 1)
               : gate.op == Op::South ? valueOf(gate.a, row + 1)
                                      : value;
    }

    [[nodiscard]] std::array<Value, 3> operandsOf(const Value& value) const {
        const StateCircuit::Gate& gate = gateOf(value);
        const int row = value.second;
        return {valueOf(gate.a, row), valueOf(gate.b, row), valueOf(gate.c, row)};
    }

    void require(const Value& value) {
        if (!isGate(value) || !indices_.emplace(value, 0).second) return;
        for (const Value& operand : operandsOf(value)) require(operand);
    }

    static std::string nameOf(const Value& value) {
        constexpr std::array kRowNames{"north", "centre", "south"};
        const auto [signal, row] = value;
        if (signal < kMaxPlanes) return fmt::format("{}.planes[{}]", kRowNames.at(row), signal);
        if (signal == StateCircuit::Lives) return "lives";
        if (signal == StateCircuit::Zero) return "zero";
        if (signal == StateCircuit::One) return "one";
        return fmt::format("g{}_{}", signal, row);
    }

    [[nodiscard]] std::string codeOf(const Value& value) const {
        const std::array<Value, 3> operands = operandsOf(value);
        const std::string a = nameOf(operands[0]);
        const std::string b = nameOf(operands[1]);
        switch (gateOf(value).op) {
            case Op::And: return fmt::format("AND({}, {})", a, b);
            case Op::Or: return fmt::format("OR({}, {})", a, b);
            case Op::AndNot: return fmt::format("AND_NOT({}, {})", a, b);
            case Op::Select: return fmt::format("SELECT({}, {}, {})", a, b, nameOf(operands[2]));
            case Op::West: return fmt::format("westOf({})", a);
            case Op::East:
            case Op::North:
            case Op::South: break;
        }
        return fmt::format("eastOf({})", a);
    }

    const StateCircuit& circuit_;
    std::map<Value, int> indices_;
    // These two share their indices.
    std::vector<Value> values_;
    std::vector<Statement> statements_;
    std::vector<int> order_;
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
