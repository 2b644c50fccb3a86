#include <algorithm>
#include <array>
#include <bit>

#include "gl/background_compiler.hpp"
#include "life/engines/gpu/ghosts.hpp"
#include "life/engines/gpu/kernel_source.hpp"
#include "life/engines/gpu/pass_runner.hpp"
#include "life/engines/gpu/sleep_map.hpp"
#include "life/engines/gpu/stepper.hpp"
#include "life/engines/gpu/tile_runner.hpp"
#include "life/rules/background.hpp"
#include "life/rules/hensel.hpp"

namespace vida::life::gpu {
namespace {

/// llvmpipe compiles a kernel anew for a texture whose sides are, or are not, powers of two.
Size scrapSize(const Layout& like) {
    const auto alike = [](Coord side) -> Coord {
        return std::has_single_bit(static_cast<std::uint64_t>(side)) ? 4 : 3;
    };
    return {alike(like.textureSize().width) * like.cellsPerTexel(),
            alike(like.textureSize().height) * 8};
}

/// Runs a kernel on a scrap of field stored as `like` is, since drivers compile for the formats in
/// use.
void warmKernel(const gl::Program& kernel, Kind kind, const Layout& like,
                const std::optional<Shape>& tiles = {}) {
    const Topology scrap{.edges = Edges::Wall, .size = scrapSize(like)};
    auto storage = Layout::plan(scrap, like.words, like.planes, 1024).and_then(Storage::create);
    if (!storage) return;
    storage->use(kernel);
    if (tiles)
        TileRunner{storage->layout(), *tiles, true}.run(*storage, kernel, 1, true);
    else if (kind == Kind::Compute)
        PassRunner{storage->layout(), kMaxGenerationsPerPass, true}.run(*storage, kernel, 1, true);
    else
        storage->draw(kernel, storage->layout().fieldPlaces());
    glFinish();
}

/// The general kernel takes a new rule at once. Specialised kernels take over as they are built.
class RangeOneStepper final : public Stepper {
public:
    RangeOneStepper(gl::Device& device, Kind kind, const Shape& shape, const Layout& layout,
                    const BlockTable& rule, bool skipping)
        : device_{device}, kind_{kind}, layout_{layout}, rules_{storedSteps(rule)} {
        if (kind == Kind::Compute)
            runner_.emplace(layout, shape.tiled() ? kMaxGenerationsPerPass : shape.rows, skipping);
        else if (skipping)
            sleepMap_.emplace(device, layout, rules_[0]);
        // Mirrored ghosts would evolve under the mirrored rule.
        int deepest = layout.topology.twisted() && !isIsotropic(rule.lives) ? 1 : shape.generations;
        const std::optional<RangeCounts> counts = countsInAnyShape(rule);
        if (shape.tiled()) {
            // Each plane takes as many registers again, and a rule that is no mere count has
            // several times the gates to compile for each row.
            tileShape_ = shape;
            tileShape_->rows = std::max(std::min(shape.rows, (counts ? 16 : 4) / layout.planes), 1);
            tileShape_->generations = deepest;
            tileRunner_.emplace(layout, *tileShape_, skipping);
            for (const bool odd : {false, true})
                kernels_[odd].push_back({deepest, orderFor(odd, deepest)});
            return;
        }
        // For the same reasons such strips gain little from depth and take long to compile.
        deepest = std::min(deepest, !counts || layout.planes > 4 ? 2
                                    : layout.planes > 2          ? 4
                                    : layout.planes > 1          ? 8
                                                                 : deepest);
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
            if (tileShape_ || kernels_[odd].back().generations == 1) continue;
            VIDA_TRY(const gl::Program* general, generalFor(odd));
            warmKernel(*general, kind_, layout_);
        }
        return sleepMap_ ? sleepMap_->prepare(storage, stride()) : Status{};
    }

    [[nodiscard]] int stride() const override { return kernels_[0].front().generations; }

    Result<int> choosePass(bool oddGeneration, std::uint64_t limit) override {
        bool ordered = false;
        for (Kernel& kernel : kernels_[oddGeneration]) {
            const auto depth = static_cast<int>(std::min<std::uint64_t>(kernel.generations, limit));
            if (depth < kernel.generations && !tileShape_) continue;
            if (!kernel.program && !std::exchange(ordered, true)) {
                VIDA_TRY(kernel.program, device_.programIfReady(kernel.order));
            }
            if (kernel.program) return depth;
        }
        return 1;
    }

    Status pass(Storage& storage, bool oddGeneration, int generations, bool edited) override {
        const auto kernel = tileShape_ ? kernels_[oddGeneration].begin()
                                       : std::ranges::find(kernels_[oddGeneration], generations,
                                                           &Kernel::generations);
        const bool specialised = kernel != kernels_[oddGeneration].end() && kernel->program;
        VIDA_TRY(const gl::Program* program,
                 specialised ? kernel->program.get() : generalFor(oddGeneration));

        VIDA_CHECK(ghosts_.fill(device_, storage, generations));
        const bool tiled = specialised && tileRunner_;
        const bool wakeAll = edited || generations != lastGenerations_ || tiled != lastTiled_ ||
                             (generations % 2 != 0 && rules_[0] != rules_[1]);
        if (sleepMap_) VIDA_CHECK(sleepMap_->beforePass(storage, generations, wakeAll));
        storage.use(*program);
        if (!specialised) setGeneralRule(*program, rules_[oddGeneration]);
        if (tiled)
            tileRunner_->run(storage, *program, generations, wakeAll);
        else if (runner_)
            runner_->run(storage, *program, generations, wakeAll);
        else if (sleepMap_)
            drawPass(storage, *program, generations, sleepMap_->awakePlaces());
        else
            drawPass(storage, *program, generations, std::array{layout_.fieldPlaces()});
        lastGenerations_ = generations;
        lastTiled_ = tiled;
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
        const Size scrap = scrapSize(layout_);
        return {fmt::format("{} {}{}x{} {} {} {} {} {}",
                            tileShape_ ? describe(*tileShape_) : std::string{nameOf(kind_)},
                            layout_.prelude(), scrap.width, scrap.height,
                            layout_.topology.edges == Edges::Wall, generations, first.states,
                            first.lives.to_string(), second.lives.to_string()),
                [kind = kind_, layout = layout_, tiles = tileShape_, first, second, generations] {
                    return tiles ? tileKernel(layout, *tiles, first, second)
                                 : specialisedKernel(kind, layout, first, second, generations);
                },
                [kind = kind_, layout = layout_, tiles = tileShape_](const gl::Program& program) {
                    warmKernel(program, kind, layout, tiles);
                }};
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
    /// Where the specialised kernel is the tile kernel. The general one always steps strips.
    std::optional<Shape> tileShape_;
    std::optional<TileRunner> tileRunner_;
    std::optional<SleepMap> sleepMap_;
    int lastGenerations_ = 0;
    bool lastTiled_ = false;
};

}  // namespace

Result<std::unique_ptr<Stepper>> makeRangeOneStepper(gl::Device& device, Kind kind,
                                                     const Shape& shape, const Layout& layout,
                                                     const BlockTable& rule, bool skipping) {
    return std::make_unique<RangeOneStepper>(device, kind, shape, layout, rule, skipping);
}

}  // namespace vida::life::gpu
