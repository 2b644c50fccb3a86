// Rules of range 1 on the strip kernels, shaders/cells/step.comp and step.frag.
#include <algorithm>
#include <array>
#include <utility>

#include "life/engines/gpu/ghosts.hpp"
#include "life/engines/gpu/kernel_order.hpp"
#include "life/engines/gpu/kernel_source.hpp"
#include "life/engines/gpu/pass_runner.hpp"
#include "life/engines/gpu/sleep_map.hpp"
#include "life/engines/gpu/strip_rule.hpp"
#include "life/rules/background.hpp"
#include "life/rules/hensel.hpp"

namespace vida::life::gpu {
namespace {

/// The general kernel takes a new rule at once. Specialised kernels take over as they are built.
class StripStepper final : public Stepper {
public:
    StripStepper(gl::Device& device, Kind kind, int rows, const Layout& layout, StripRule rule,
                 bool skipping)
        : device_{device}, kind_{kind}, layout_{layout}, rule_{std::move(rule)} {
        if (kind == Kind::Compute)
            runner_.emplace(layout, rows, skipping);
        else if (skipping)
            sleepMap_.emplace(device, layout, rule_.probed, rule_.generalForm);
        for (const int generations : rule_.depths)
            for (const bool odd : {false, true})
                kernels_[odd].push_back({generations, orderFor(odd, generations)});
    }

    Status prepare(Storage& storage, bool oddGeneration) override {
        VIDA_CHECK(ghosts_.fill(device_, storage, 1));
        for (const bool odd : {oddGeneration, !oddGeneration}) {
            for (Kernel& kernel : kernels_[odd]) {
                VIDA_TRY(kernel.program, device_.program(kernel.order));
            }
            if (!kernels_[odd].empty() && kernels_[odd].back().generations == 1) continue;
            VIDA_TRY(const gl::Program* general, generalFor(odd));
            general->use();
            rule_.setGeneral(*general, odd);
            warmKernel(*general, layout_, stripRun(kind_));
        }
        return sleepMap_ ? sleepMap_->prepare(storage, stride()) : Status{};
    }

    [[nodiscard]] int stride() const override {
        return kernels_[0].empty() ? 1 : kernels_[0].front().generations;
    }

    Result<int> choosePass(bool oddGeneration, std::uint64_t limit) override {
        bool ordered = false;
        for (Kernel& kernel : kernels_[oddGeneration]) {
            if (static_cast<std::uint64_t>(kernel.generations) > limit) continue;
            if (!kernel.program && !std::exchange(ordered, true)) {
                VIDA_TRY(kernel.program, device_.programIfReady(kernel.order));
            }
            if (kernel.program) return kernel.generations;
        }
        return 1;
    }

    Status pass(Storage& storage, bool oddGeneration, int generations, bool edited) override {
        const auto kernel =
            std::ranges::find(kernels_[oddGeneration], generations, &Kernel::generations);
        const bool specialised = kernel != kernels_[oddGeneration].end() && kernel->program;
        VIDA_TRY(const gl::Program* program,
                 specialised ? kernel->program.get() : generalFor(oddGeneration));

        VIDA_CHECK(ghosts_.fill(device_, storage, generations));
        const bool wakeAll = edited || generations != lastGenerations_ ||
                             (generations % 2 != 0 && rule_.keys[0] != rule_.keys[1]);
        if (sleepMap_) VIDA_CHECK(sleepMap_->beforePass(storage, generations, wakeAll));
        storage.use(*program);
        if (!specialised) rule_.setGeneral(*program, oddGeneration);
        if (runner_)
            runner_->run(storage, *program, generations, wakeAll);
        else if (sleepMap_)
            drawPass(storage, *program, generations, sleepMap_->awakePlaces());
        else
            drawPass(storage, *program, generations, std::array{layout_.fieldPlaces()});
        lastGenerations_ = generations;
        storage.swap();
        return {};
    }

private:
    struct Kernel {
        int generations;
        gl::ProgramOrder order;
        gl::SharedProgram program;
    };

    [[nodiscard]] gl::ProgramOrder orderFor(bool odd, int generations) const {
        const StripForm form = rule_.specialisedForm;
        return kernelOrder(
            fmt::format("{} {} {} {}", nameOf(kind_), generations, form == StripForm::Lean,
                        rule_.keys[odd]),
            layout_,
            [source = rule_.specialised, odd, generations, form] {
                return inForm(source(odd, generations), form);
            },
            stripRun(kind_));
    }

    Result<const gl::Program*> generalFor(bool odd) {
        if (!general_[odd]) {
            VIDA_TRY(general_[odd], device_.program(inForm(rule_.general(odd), rule_.generalForm)));
        }
        return general_[odd].get();
    }

    gl::Device& device_;
    Kind kind_;
    Layout layout_;
    StripRule rule_;
    // These two are indexed by whether the pass starts in an odd generation.
    std::array<std::vector<Kernel>, 2> kernels_;  // The deepest first.
    std::array<gl::SharedProgram, 2> general_;
    Ghosts ghosts_;
    std::optional<PassRunner> runner_;
    std::optional<SleepMap> sleepMap_;
    int lastGenerations_ = 0;
};

/// A shape of 0 generations has no specialised kernels.
StripRule stripRuleOf(Kind kind, Shape shape, const Layout& layout, const BlockTable& rule) {
    // Each plane is as much to hold again, and a rule that is no mere count has several times the
    // gates. Such strips gain little from depth, and take long to compile.
    const std::optional<RangeCounts> counts = countsInAnyShape(rule);
    const int worthwhile = !counts || layout.planes > 4 ? 2
                           : layout.planes > 2          ? 4
                           : layout.planes > 1          ? 8
                                                        : kMaxGenerationsPerPass;
    const std::array<BlockTable, 2> steps = storedSteps(rule);
    const StageNeeds needs = stageNeedsOf(rule, layout.planes);
    shape.words = layout.words;
    shape.generations = std::min(deepestPass(shape, layout, rule), worthwhile);
    shape.generations = deepestFitting(needs, kind, shape);
    Shape single = shape;
    single.generations = 1;
    return {stripDepths(shape.generations, counts && counts->shape == Neighbourhood::Square),
            {keyOf(steps[0], steps[1]), keyOf(steps[1], steps[0])},
            [=](bool odd, int generations) {
                return specialisedKernel(kind, layout, steps[odd], steps[!odd], generations);
            },
            [=](bool odd) { return generalKernel(kind, layout, steps[odd]); },
            [=](const gl::Program& program, bool odd) { setGeneralRule(program, steps[odd]); },
            steps[0],
            formFor(needs, shape),
            formFor(needs, single)};
}

}  // namespace

std::vector<int> stripDepths(int deepest, bool generalIsQuick) {
    std::vector<int> depths;
    for (int generations = deepest; generations > 1; generations /= 4)
        depths.push_back(generations);
    if (deepest == 1 || (deepest > 1 && !generalIsQuick)) depths.push_back(1);
    return depths;
}

std::unique_ptr<Stepper> makeStripStepper(gl::Device& device, Kind kind, int rows,
                                          const Layout& layout, StripRule rule, bool skipping) {
    return std::make_unique<StripStepper>(device, kind, rows, layout, std::move(rule), skipping);
}

int deepestPass(const Shape& shape, const Layout& layout, const BlockTable& rule) {
    // Mirrored ghosts would evolve under the mirrored rule.
    const bool mirrorsDiffer = layout.topology.twisted() && !isIsotropic(rule.lives);
    return mirrorsDiffer ? std::min(shape.generations, 1) : shape.generations;
}

std::unique_ptr<Stepper> makeStripStepper(gl::Device& device, Kind kind, const Shape& shape,
                                          const Layout& layout, const BlockTable& rule,
                                          bool skipping) {
    return makeStripStepper(device, kind, shape.rows, layout,
                            stripRuleOf(kind, shape, layout, rule), skipping);
}

std::unique_ptr<Stepper> makeGeneralStepper(gl::Device& device, int registers, const Layout& layout,
                                            const BlockTable& rule, bool skipping) {
    return makeStripStepper(device, Kind::Compute,
                            {layout.words, kMaxGenerationsPerPass, 0, 0, registers}, layout, rule,
                            skipping);
}

}  // namespace vida::life::gpu
