#include "life/engines/gpu/state_stepper.hpp"

#include <algorithm>
#include <bit>

#include "life/engines/gpu/kernel_source.hpp"
#include "life/engines/gpu/state_kernel_source.hpp"
#include "life/engines/gpu/strip_rule.hpp"
#include "life/rules/hensel.hpp"

namespace vida::life::gpu {
namespace {

/// A larger circuit is little quicker than look-ups, and takes seconds to compile.
constexpr std::size_t kMostGatesInShader = 200;

/// The kernels of a rule, as far as their size goes.
struct StateKernels {
    int planes = 0;
    /// A table without one has only look-ups.
    std::optional<StateCircuit> circuit;
    std::optional<StateLookup> lookup;
    /// In one stage, with those of a base rule.
    int gates = 0;
    StageNeeds specialised;
    /// The kernel that steps until the specialised ones are built.
    StageNeeds general;

    /// A pipeline has all the gates at each stage. A software driver pays dearly for each fetch, so
    /// it is worth a longer wait for the compiler.
    [[nodiscard]] int depthFor(Kind kind, Shape shape) const {
        if (!circuit) return 1;
        const int budget = shape.registers == 0 ? 1200 : 320;
        const auto stages = static_cast<unsigned>(std::max(budget / (gates + 8 * planes), 1));
        shape.generations = std::min(shape.generations, static_cast<int>(std::bit_floor(stages)));
        return deepestFitting(specialised, kind, shape);
    }

    /// Whether single generations fit with texels of the shape's width.
    [[nodiscard]] bool fit(Shape shape) const {
        shape.generations = 1;
        return stripFits(specialised, shape, StripForm::Lean) &&
               stripFits(general, shape, StripForm::Lean);
    }

    /// For one word and generation, in gates. A narrow texel spends more on its halo, and a shallow
    /// pass on memory: a GPU does about 120 gates in the time that it reads and writes a word.
    [[nodiscard]] double costOf(Kind kind, const Shape& shape) const {
        constexpr double kGatesPerTransfer = 120;
        return gates * (1 + 1.0 / shape.words) + kGatesPerTransfer * planes / depthFor(kind, shape);
    }
};

/// About what the rule compiler would make of it.
int likelyGates(const BlockTable& rule) {
    return countsInAnyShape(rule) ? 24 : isIsotropic(rule.lives) ? 80 : 160;
}

StateKernels kernelsOf(const MarkedTable& table, int planes) {
    const StateCircuit circuit = circuitOf(table);
    StageNeeds needs = stageNeedsOf(circuit);
    // The base rule is finished before the circuit begins, so it can use the circuit's rows,
    // which take at least two registers each.
    const int baseWords = stageNeedsOf(table.base, planes).workingWords;
    needs.workingWords = std::max(0, baseWords - 2 * (needs.workingRows - planes - 1));
    return {planes,       circuit,
            std::nullopt, static_cast<int>(circuit.gates.size()) + likelyGates(table.base),
            needs,        needs};
}

StateKernels kernelsOf(const StateTree& tree, int planes, const Shape& shape) {
    StateKernels kernels{.planes = planes, .lookup = StateLookup{tree}};
    kernels.general = LookupTexture::stageNeeds(*kernels.lookup);
    std::optional<StateCircuit> circuit = circuitOf(tree, kMostGatesInShader);
    if (!circuit) return kernels;
    const StageNeeds needs = stageNeedsOf(*circuit);
    if (!stripFits(needs, {.words = 1, .generations = 1, .registers = shape.registers},
                   StripForm::Lean))
        return kernels;
    kernels.gates = static_cast<int>(circuit->gates.size());
    kernels.specialised = needs;
    kernels.circuit = std::move(circuit);
    return kernels;
}

StateKernels kernelsOf(const Rule& rule, const Shape& shape) {
    const auto* marked = std::get_if<MarkedTable>(&rule.transition());
    return marked != nullptr
               ? kernelsOf(*marked, rule.planes())
               : kernelsOf(std::get<StateTree>(rule.transition()), rule.planes(), shape);
}

StripRule stripRuleOf(const MarkedTable& table, const StateCircuit& circuit, Kind kind,
                      const Layout& layout, int deepest) {
    const BlockTable& base = table.base;
    const std::optional<RangeCounts> counts = countsInAnyShape(base);
    const std::string key = keyOf(base, base) + withStateGates({}, circuit).prelude;
    return {
        stripDepths(deepest, counts && counts->shape == Neighbourhood::Square),
        {key, key},
        [=](bool /*odd*/, int generations) {
            return withStateGates(specialisedKernel(kind, layout, base, base, generations),
                                  circuit);
        },
        [=](bool /*odd*/) { return withStateGates(generalKernel(kind, layout, base), circuit); },
        [base](const gl::Program& program, bool /*odd*/) { setGeneralRule(program, base); }};
}

Result<StripRule> stripRuleOf(const StateLookup& lookup, const std::optional<StateCircuit>& circuit,
                              Kind kind, const Layout& layout, int deepest) {
    VIDA_TRY(LookupTexture texture, LookupTexture::create(lookup));
    StripRule rule;
    rule.general = [source = LookupTexture::kernel(kind, layout, lookup)](bool /*odd*/) {
        return source;
    };
    rule.setGeneral = [table = std::make_shared<LookupTexture>(std::move(texture))](
                          const gl::Program& program, bool /*odd*/) { table->giveTo(program); };
    if (circuit) {
        rule.depths = stripDepths(deepest, false);
        rule.keys.fill(withStateGates({}, *circuit).prelude);
        rule.specialised = [kind, layout, gates = *circuit](bool /*odd*/, int generations) {
            return withStateGates(specialisedKernel(kind, layout, {}, {}, generations), gates);
        };
    }
    return rule;
}

}  // namespace

int wordsForStates(Kind kind, const Shape& shape, const Rule& rule) {
    if (shape.registers == 0) return shape.words;
    const StateKernels kernels = kernelsOf(rule, shape);
    Shape best = shape;
    while (best.words > 1 && !kernels.fit(best)) best.words /= 2;
    for (Shape narrower = best; (narrower.words /= 2) > 0;)
        if (kernels.costOf(kind, narrower) < kernels.costOf(kind, best)) best = narrower;
    return best.words;
}

Result<std::unique_ptr<Stepper>> makeStateStepper(gl::Device& device, Kind kind, Shape shape,
                                                  const Layout& layout, const Rule& rule,
                                                  bool skipping) {
    const StateKernels kernels = kernelsOf(rule, shape);
    shape.words = layout.words;
    // Mirrored ghosts would evolve under the mirrored rule.
    const bool mirrorsDiffer = layout.topology.twisted() && !rule.isotropic();
    const int depth = shape.generations = mirrorsDiffer ? 1 : kernels.depthFor(kind, shape);
    const auto* marked = std::get_if<MarkedTable>(&rule.transition());
    VIDA_TRY(StripRule strips,
             marked != nullptr
                 ? Result<StripRule>{stripRuleOf(*marked, *kernels.circuit, kind, layout, depth)}
                 : stripRuleOf(*kernels.lookup, kernels.circuit, kind, layout, depth));
    strips.specialisedForm = formFor(kernels.specialised, shape);
    shape.generations = 1;
    strips.generalForm = formFor(kernels.general, shape);
    // A strip fills its pipeline with two rows a generation, but short ones keep more of a GPU busy
    // and sleep more.
    const int rows = depth * (shape.registers == 0 ? 32 : 8);
    return makeStripStepper(device, kind, std::min(rows, 256), layout, std::move(strips), skipping);
}

}  // namespace vida::life::gpu
