#include <algorithm>
#include <array>
#include <bit>

#include "gl/background_compiler.hpp"
#include "gpu/kernel_source.hpp"
#include "gpu/pass_runner.hpp"
#include "gpu/sleep_map.hpp"
#include "gpu/stepper.hpp"

namespace vida::gpu {
namespace {

/// llvmpipe compiles a kernel anew for a texture whose sides are, or are not, powers of two.
core::Size scrapSize(const Layout& like) {
    const auto alike = [](core::Coord side) -> core::Coord {
        return std::has_single_bit(static_cast<std::uint64_t>(side)) ? 4 : 3;
    };
    return {alike(like.textureSize().width) * like.cellsPerTexel(),
            alike(like.textureSize().height) * 8};
}

/// Runs a kernel on a scrap of field stored as `like` is, since drivers compile for the formats in
/// use.
void warmKernel(const gl::Program& kernel, Kind kind, const Layout& like) {
    const core::Topology scrap{.edges = core::Edges::Wall, .size = scrapSize(like)};
    auto storage = Layout::plan(scrap, like.words, like.planes, 1024).and_then(Storage::create);
    if (!storage) return;
    storage->use(kernel);
    if (kind == Kind::Compute)
        PassRunner{storage->layout(), kMaxGenerationsPerPass, true}.run(*storage, kernel, 1, true);
    else
        storage->draw(kernel, storage->layout().fieldPlaces());
    glFinish();
}

/// The general kernel takes a new rule at once. Specialised kernels take over as they are built.
class StripStepper final : public Stepper {
public:
    StripStepper(gl::Device& device, Kind kind, const Shape& shape, const Layout& layout,
                 const core::Rule& rule, bool skipping)
        : device_{device},
          kind_{kind},
          layout_{layout},
          rules_{rule.storedStep(false), rule.storedStep(true)} {
        if (kind == Kind::Compute)
            runner_.emplace(layout, shape.rows, skipping);
        else if (skipping)
            sleepMap_.emplace(device, layout, rules_[0]);
        // Mirrored ghosts would evolve under the mirrored rule.
        int deepest = layout.topology.twisted() && !rule.isotropic() ? 1 : shape.generations;
        // Each plane takes as many registers again, and a rule that is no mere count has several
        // times the gates, so such kernels gain little from depth and take long to compile.
        const bool counts = rule.family() == core::Family::Totalistic ||
                            rule.family() == core::Family::LargerThanLife;
        deepest = std::min(deepest, !counts || layout.planes > 4 ? 2
                                    : layout.planes > 2          ? 4
                                    : layout.planes > 1          ? 8
                                                                 : deepest);
        for (int generations = deepest; generations > 0;
             generations = generations > 1 ? std::max(generations / 4, 1) : 0) {
            if (generations == 1 && counts && deepest > 1 &&
                rule.shape() == core::Neighbourhood::Square)
                break;  // The general kernel is as quick.
            for (const bool odd : {false, true})
                kernels_[odd].push_back({generations, orderFor(odd, generations)});
        }
    }

    Status prepare(Storage& storage, bool oddGeneration) override {
        VIDA_CHECK(needGhostProgram());
        fillGhosts(storage, 1);
        for (const bool odd : {oddGeneration, !oddGeneration}) {
            for (Kernel& kernel : kernels_[odd]) {
                VIDA_TRY(kernel.program, device_.program(kernel.order));
            }
            if (kernels_[odd].back().generations == 1) continue;
            VIDA_TRY(const gl::Program* general, generalFor(odd));
            warmKernel(*general, kind_, layout_);
        }
        return sleepMap_ ? sleepMap_->prepare(storage, stride()) : Status{};
    }

    [[nodiscard]] int stride() const override { return kernels_[0].front().generations; }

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
        VIDA_CHECK(needGhostProgram());
        const auto kernel =
            std::ranges::find(kernels_[oddGeneration], generations, &Kernel::generations);
        const bool specialised = kernel != kernels_[oddGeneration].end() && kernel->program;
        VIDA_TRY(const gl::Program* program,
                 specialised ? kernel->program.get() : generalFor(oddGeneration));

        fillGhosts(storage, generations);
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
        const core::Rule& first = rules_[odd];
        const core::Rule& second = rules_[!odd];
        const core::Size scrap = scrapSize(layout_);
        return {
            fmt::format("{} {}{}x{} {} {} {} {} {}", nameOf(kind_), layout_.prelude(), scrap.width,
                        scrap.height, layout_.topology.edges == core::Edges::Wall, generations,
                        first.states(), first.table().to_string(), second.table().to_string()),
            [kind = kind_, layout = layout_, first, second, generations] {
                return specialisedKernel(kind, layout, first, second, generations);
            },
            [kind = kind_, layout = layout_](const gl::Program& program) {
                warmKernel(program, kind, layout);
            }};
    }

    Result<const gl::Program*> generalFor(bool odd) {
        if (!general_[odd]) {
            VIDA_TRY(general_[odd], device_.program(generalKernel(kind_, layout_, rules_[odd])));
        }
        return general_[odd].get();
    }

    Status needGhostProgram() {
        if (ghosts_ || layout_.ghostPlaces().empty()) return {};
        VIDA_TRY(ghosts_, device_.program({"cells/ghosts.frag", layout_.prelude()}));
        return {};
    }

    /// A shader may not draw into the texture that it reads, so ghosts go by way of the back.
    void fillGhosts(Storage& storage, int margin) const {
        if (!ghosts_) return;
        storage.use(*ghosts_);
        ghosts_->set("margin", margin);
        for (int plane = 0; plane < layout_.planes; ++plane) {
            ghosts_->set("plane", plane);
            for (const core::Rect& places : layout_.ghostPlaces())
                storage.draw(*ghosts_, places, plane, 1);
            for (const core::Rect& places : layout_.ghostPlaces())
                storage.copyToFront(places, plane);
        }
    }

    gl::Device& device_;
    Kind kind_;
    Layout layout_;
    // These three are indexed by whether the pass starts in an odd generation.
    std::array<core::Rule, 2> rules_;
    std::array<std::vector<Kernel>, 2> kernels_;  // The deepest first.
    std::array<gl::SharedProgram, 2> general_;
    gl::SharedProgram ghosts_;
    std::optional<PassRunner> runner_;
    std::optional<SleepMap> sleepMap_;
    int lastGenerations_ = 0;
};

}  // namespace

Result<std::unique_ptr<Stepper>> makeStripStepper(gl::Device& device, Kind kind, const Shape& shape,
                                                  const Layout& layout, const core::Rule& rule,
                                                  bool skipping) {
    return std::make_unique<StripStepper>(device, kind, shape, layout, rule, skipping);
}

}  // namespace vida::gpu
