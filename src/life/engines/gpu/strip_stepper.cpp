// Rules of range 1 on the strip kernels, shaders/cells/step.comp and step.frag.
#include <algorithm>
#include <array>
#include <utility>

#include "life/engines/gpu/ghosts.hpp"
#include "life/engines/gpu/kernel_order.hpp"
#include "life/engines/gpu/kernel_source.hpp"
#include "life/engines/gpu/pass_runner.hpp"
#include "life/engines/gpu/sleep_map.hpp"
#include "life/engines/gpu/stepper.hpp"
#include "life/rules/background.hpp"
#include "life/rules/hensel.hpp"

namespace vida::life::gpu {
namespace {

/// The general kernel takes a new rule at once. Specialised kernels take over as they are built.
class StripStepper final : public Stepper {
public:
    /// A shape of 0 generations has no specialised kernels.
    StripStepper(gl::Device& device, Kind kind, const Shape& shape, const Layout& layout,
                 const BlockTable& rule, bool skipping)
        : device_{device}, kind_{kind}, layout_{layout}, rules_{storedSteps(rule)} {
        if (kind == Kind::Compute)
            runner_.emplace(layout, shape.rows, skipping);
        else if (skipping)
            sleepMap_.emplace(device, layout, rules_[0]);
        // Each plane takes as many registers again, and a rule that is no mere count has several
        // times the gates. Such strips gain little from depth, and take long to compile.
        const std::optional<RangeCounts> counts = countsInAnyShape(rule);
        const int worthwhile = !counts || layout.planes > 4 ? 2
                               : layout.planes > 2          ? 4
                               : layout.planes > 1          ? 8
                                                            : kMaxGenerationsPerPass;
        const int deepest = std::min(deepestPass(shape, layout, rule), worthwhile);
        for (int generations = deepest; generations > 0;
             generations = generations > 1 ? std::max(generations / 4, 1) : 0) {
            if (generations == 1 && counts && deepest > 1 && counts->shape == Neighbourhood::Square)
                break;  // The general kernel is as quick.
            for (const bool odd : {false, true})
                kernels_[odd].push_back({generations, orderFor(odd, generations)});
        }
    }

    Status prepare(Storage& storage, bool oddGeneration) override {
        VIDA_CHECK(ghosts_.fill(device_, storage, 1));
        for (const bool odd : {oddGeneration, !oddGeneration}) {
            for (Kernel& kernel : kernels_[odd]) {
                VIDA_TRY(kernel.program, device_.program(kernel.order));
            }
            if (!kernels_[odd].empty() && kernels_[odd].back().generations == 1) continue;
            VIDA_TRY(const gl::Program* general, generalFor(odd));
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
                             (generations % 2 != 0 && rules_[0] != rules_[1]);
        if (sleepMap_) VIDA_CHECK(sleepMap_->beforePass(storage, generations, wakeAll));
        storage.use(*program);
        if (!specialised) setGeneralRule(*program, rules_[oddGeneration]);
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
        const BlockTable& first = rules_[odd];
        const BlockTable& second = rules_[!odd];
        return kernelOrder(
            fmt::format("{} {} {}", nameOf(kind_), generations, keyOf(first, second)), layout_,
            [kind = kind_, layout = layout_, first, second, generations] {
                return specialisedKernel(kind, layout, first, second, generations);
            },
            stripRun(kind_));
    }

    Result<const gl::Program*> generalFor(bool odd) {
        if (!general_[odd]) {
            VIDA_TRY(general_[odd], device_.program(generalKernel(kind_, layout_, rules_[odd])));
        }
        return general_[odd].get();
    }

    gl::Device& device_;
    Kind kind_;
    Layout layout_;
    // These three are indexed by whether the pass starts in an odd generation.
    std::array<BlockTable, 2> rules_;
    std::array<std::vector<Kernel>, 2> kernels_;  // The deepest first.
    std::array<gl::SharedProgram, 2> general_;
    Ghosts ghosts_;
    std::optional<PassRunner> runner_;
    std::optional<SleepMap> sleepMap_;
    int lastGenerations_ = 0;
};

}  // namespace

int deepestPass(const Shape& shape, const Layout& layout, const BlockTable& rule) {
    // Mirrored ghosts would evolve under the mirrored rule.
    const bool mirrorsDiffer = layout.topology.twisted() && !isIsotropic(rule.lives);
    return mirrorsDiffer ? std::min(shape.generations, 1) : shape.generations;
}

std::unique_ptr<Stepper> makeStripStepper(gl::Device& device, Kind kind, const Shape& shape,
                                          const Layout& layout, const BlockTable& rule,
                                          bool skipping) {
    return std::make_unique<StripStepper>(device, kind, shape, layout, rule, skipping);
}

std::unique_ptr<Stepper> makeGeneralStepper(gl::Device& device, const Layout& layout,
                                            const BlockTable& rule, bool skipping) {
    return makeStripStepper(device, Kind::Compute, {layout.words, kMaxGenerationsPerPass, 0},
                            layout, rule, skipping);
}

}  // namespace vida::life::gpu
