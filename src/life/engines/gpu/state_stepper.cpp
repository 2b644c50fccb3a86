#include "life/engines/gpu/state_stepper.hpp"

#include <algorithm>
#include <bit>

#include "life/engines/gpu/kernel_source.hpp"
#include "life/engines/gpu/state_kernel_source.hpp"
#include "life/engines/gpu/strip_rule.hpp"

namespace vida::life::gpu {
namespace {

/// A larger circuit is little quicker than look-ups, and takes seconds to compile.
constexpr std::size_t kMostGatesInShader = 200;

/// What the strips of a field are like, whatever their rule.
struct StripLimits {
    Kind kind;
    Layout layout;
    bool software;
    int deepest;

    /// Each stage of the pipeline holds two rows of every plane, and has all the gates.
    /// Registers limit a GPU's depth. A software driver pays dearly for each fetch, and is limited
    /// only by the time that it takes to compile.
    [[nodiscard]] int depthFor(std::size_t gates) const {
        const std::size_t budget = software ? 1200 : 320;
        const std::size_t stages = budget / (gates + std::size_t{8} * layout.planes);
        return std::min(deepest,
                        static_cast<int>(std::bit_floor(std::max<std::size_t>(stages, 1))));
    }
};

StripRule stripRuleOf(const MarkedTable& table, const StripLimits& limits) {
    constexpr std::size_t kGatesOfCounts = 24;
    constexpr std::size_t kGatesOfAnyRule = 160;
    const StateCircuit circuit = circuitOf(table);
    const BlockTable& base = table.base;
    const std::optional<RangeCounts> counts = countsInAnyShape(base);
    const int deepest =
        limits.depthFor(circuit.gates.size() + (counts ? kGatesOfCounts : kGatesOfAnyRule));
    const std::string key = keyOf(base, base) + withStateGates({}, circuit).prelude;
    return {stripDepths(deepest, counts && counts->shape == Neighbourhood::Square),
            {key, key},
            [=](bool /*odd*/, int generations) {
                return withStateGates(
                    specialisedKernel(limits.kind, limits.layout, base, base, generations),
                    circuit);
            },
            [=](bool /*odd*/) {
                return withStateGates(generalKernel(limits.kind, limits.layout, base), circuit);
            },
            [base](const gl::Program& program, bool /*odd*/) { setGeneralRule(program, base); }};
}

Result<StripRule> stripRuleOf(const StateTree& tree, const StripLimits& limits) {
    const StateLookup lookup{tree};
    VIDA_TRY(LookupTexture texture, LookupTexture::create(lookup));
    StripRule rule;
    rule.general = [source = LookupTexture::kernel(limits.kind, limits.layout, lookup)](
                       bool /*odd*/) { return source; };
    rule.setGeneral = [table = std::make_shared<LookupTexture>(std::move(texture))](
                          const gl::Program& program, bool /*odd*/) { table->giveTo(program); };
    if (const std::optional<StateCircuit> circuit = circuitOf(tree, kMostGatesInShader)) {
        rule.depths = stripDepths(limits.depthFor(circuit->gates.size()), false);
        rule.keys.fill(withStateGates({}, *circuit).prelude);
        rule.specialised = [limits, gates = *circuit](bool /*odd*/, int generations) {
            return withStateGates(
                specialisedKernel(limits.kind, limits.layout, {}, {}, generations), gates);
        };
    }
    return rule;
}

}  // namespace

Result<std::unique_ptr<Stepper>> makeStateStepper(gl::Device& device, Kind kind, const Shape& shape,
                                                  const Layout& layout, const Rule& rule,
                                                  bool skipping) {
    // Mirrored ghosts would evolve under the mirrored rule.
    const bool mirrorsDiffer = layout.topology.twisted() && !rule.isotropic();
    const StripLimits limits{kind, layout, device.capabilities().software,
                             mirrorsDiffer ? 1 : shape.generations};
    const auto* marked = std::get_if<MarkedTable>(&rule.transition());
    VIDA_TRY(StripRule strips, marked != nullptr
                                   ? Result<StripRule>{stripRuleOf(*marked, limits)}
                                   : stripRuleOf(std::get<StateTree>(rule.transition()), limits));
    // A strip fills its pipeline with two rows a generation, but short ones keep more of a GPU busy
    // and sleep more.
    const int depth = strips.depths.empty() ? 1 : strips.depths.front();
    const int rows = depth * (limits.software ? 32 : 8);
    return makeStripStepper(device, kind, std::min(rows, 256), layout, std::move(strips), skipping);
}

}  // namespace vida::life::gpu
