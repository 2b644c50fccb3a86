// Rules of range 1 on the tile kernel, shaders/cells/tile.comp.
#include <algorithm>
#include <array>
#include <utility>

#include "life/engines/gpu/ghosts.hpp"
#include "life/engines/gpu/kernel_order.hpp"
#include "life/engines/gpu/kernel_source.hpp"
#include "life/engines/gpu/stepper.hpp"
#include "life/engines/gpu/tile_runner.hpp"
#include "life/rules/background.hpp"
#include "life/rules/hensel.hpp"

namespace vida::life::gpu {
namespace {

/// The kernel has the rule compiled in. Until it is built, the general strip kernel steps.
class TileStepper final : public Stepper {
public:
    TileStepper(gl::Device& device, const Shape& shape, const Layout& layout,
                const BlockTable& rule, bool skipping)
        : device_{device},
          shape_{fitted(shape, layout, rule)},
          rules_{storedSteps(rule)},
          runner_{layout, shape_, skipping},
          general_{makeGeneralStepper(device, shape.registers, layout, rule, skipping)} {
        for (const bool odd : {false, true})
            orders_[odd] = orderFor(layout, rules_[odd], rules_[!odd]);
    }

    Status prepare(Storage& storage, bool /*oddGeneration*/) override {
        for (const bool odd : {false, true}) {
            VIDA_TRY(kernels_[odd], device_.program(orders_[odd]));
        }
        return ghosts_.fill(device_, storage, 1);
    }

    [[nodiscard]] int stride() const override { return shape_.generations; }

    Result<int> choosePass(bool oddGeneration, std::uint64_t limit) override {
        // Under B0, passes of an odd depth take the two kernels in turn.
        for (const bool odd : {oddGeneration, !oddGeneration}) {
            if (kernels_[odd]) continue;
            VIDA_TRY(kernels_[odd], device_.programIfReady(orders_[odd]));
        }
        return ready() ? static_cast<int>(std::min<std::uint64_t>(stride(), limit)) : 1;
    }

    Status pass(Storage& storage, bool oddGeneration, int generations, bool edited) override {
        if (!ready()) return general_->pass(storage, oddGeneration, generations, edited);
        VIDA_CHECK(ghosts_.fill(device_, storage, generations));
        const bool wakeAll = std::exchange(lastGenerations_, generations) != generations ||
                             edited || (generations % 2 != 0 && rules_[0] != rules_[1]);
        storage.use(*kernels_[oddGeneration]);
        runner_.run(storage, *kernels_[oddGeneration], generations, wakeAll);
        storage.swap();
        return {};
    }

private:
    /// Each plane takes as many registers again, and a rule that is no mere count has several
    /// times the gates to compile for each row.
    static Shape fitted(Shape shape, const Layout& layout, const BlockTable& rule) {
        const int ofCounts = mostTileRows(shape.registers);
        const int most = countsInAnyShape(rule) ? ofCounts : isIsotropic(rule.lives) ? 8 : 4;
        shape.rows = std::clamp(most / layout.planes, 1, shape.rows);
        shape.generations = deepestPass(shape, layout, rule);
        return shape;
    }

    [[nodiscard]] gl::ProgramOrder orderFor(const Layout& layout, const BlockTable& first,
                                            const BlockTable& second) const {
        return kernelOrder(
            fmt::format("{} {}", describe(shape_), keyOf(first, second)), layout,
            [layout, shape = shape_, first, second] {
                return tileKernel(layout, shape, first, second);
            },
            [shape = shape_](Storage& scrap, const gl::Program& kernel) {
                TileRunner{scrap.layout(), shape, true}.run(scrap, kernel, 1, true);
            });
    }

    [[nodiscard]] bool ready() const { return kernels_[0] && kernels_[1]; }

    gl::Device& device_;
    Shape shape_;
    // These three are indexed by whether the pass starts in an odd generation.
    std::array<BlockTable, 2> rules_;
    std::array<gl::ProgramOrder, 2> orders_;
    std::array<gl::SharedProgram, 2> kernels_;
    Ghosts ghosts_;
    TileRunner runner_;
    std::unique_ptr<Stepper> general_;
    int lastGenerations_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> makeTileStepper(gl::Device& device, const Shape& shape,
                                         const Layout& layout, const BlockTable& rule,
                                         bool skipping) {
    return std::make_unique<TileStepper>(device, shape, layout, rule, skipping);
}

}  // namespace vida::life::gpu
