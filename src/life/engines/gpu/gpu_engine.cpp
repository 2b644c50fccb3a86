#include "life/engines/gpu/gpu_engine.hpp"

#include <algorithm>
#include <bit>

#include "base/translation.hpp"
#include "gl/failure.hpp"
#include "gl/timer.hpp"
#include "life/engines/gpu/readers.hpp"
#include "life/engines/gpu/state_stepper.hpp"
#include "life/engines/gpu/texture_history.hpp"

namespace vida::life::gpu {
namespace {

/// Work is queued in batches of about this long, so that a Stop is soon noticed.
constexpr double kBatchSeconds = 0.05;

class TextureEngine final : public GpuEngine {
public:
    TextureEngine(gl::Device& device, Kind kind, const Topology& topology, const Rule& rule,
                  const Options& options)
        : GpuEngine{topology, rule},
          device_{device},
          kind_{kind},
          shape_{options.shape.value_or(
              candidateShapes(kind, device.capabilities(), sizeClassOf(topology.size)).front())},
          maxTextureSize_{options.maxTextureSize.value_or(device.capabilities().maxTextureSize)},
          skipping_{options.skipping} {}

    /// Also does the first allocation.
    Status changeRule(const Rule& next) override {
        const bool manyStates = std::holds_alternative<MarkedTable>(next.transition()) ||
                                std::holds_alternative<StateTree>(next.transition());
        const int words = manyStates ? wordsForStates(kind_, shape_, next) : shape_.words;
        auto planned = Layout::plan(topology(), words, next.planes(), maxTextureSize_);
        if (!planned) planned = Layout::plan(topology(), 4, next.planes(), maxTextureSize_);
        VIDA_TRY(const Layout layout, std::move(planned));
        VIDA_TRY(auto stepper, makeStepper(layout, next));

        if (!storage_ || next.planes() != rule().planes() ||
            layout.words != storage_->layout().words) {
            VIDA_TRY(Storage storage, Storage::create(layout));
            VIDA_TRY(Readers readers, Readers::create(device_, layout));
            if (storage_) copyCells(storage, next.states());
            storage_.emplace(std::move(storage));
            readers_.emplace(std::move(readers));
        } else if (next.states() < rule().states()) {
            copyCells(*storage_, next.states());
        }
        stepper_ = std::move(stepper);
        noteEdit();
        return {};
    }

    [[nodiscard]] std::string_view name() const override { return nameOf(kind_); }
    Status prepare() override {
        Status status = stepper_->prepare(*storage_, generation().isOdd());
        glFinish();
        return status;
    }
    [[nodiscard]] std::uint64_t stride() const override { return stepper_->stride(); }
    bool atFullSpeed() override {
        return stepper_->choosePass(generation().isOdd(), stride()).value_or(stepper_->stride()) ==
               stepper_->stride();
    }

    Result<double> timePasses(int passes) override {
        const auto start = Clock::now();
        gl::Timer timer;
        Status status;
        for (int pass = 0; pass < passes && status; ++pass) {
            status = stepper_->pass(*storage_, generation().isOdd(), stepper_->stride(), edited_);
            if (status) setGeneration(generation() + stride());
            edited_ = false;
        }
        const double seconds = timer.stop();
        survey_.reset();
        glFinish();
        VIDA_CHECK(status);
        // llvmpipe's clock leaves out compute shaders, and a software driver has no wait to hide.
        return device_.capabilities().software ? secondsSince(start) : seconds;
    }

    [[nodiscard]] const Storage& storage() const override { return *storage_; }
    Status takeCells(const Storage& from, std::vector<Move> moves) override {
        MoveTable table;
        VIDA_CHECK(moveCells(device_, from, std::move(moves), *storage_, table));
        noteEdit();
        return gl::checkCommandsRan();
    }

    [[nodiscard]] Field read(const Rect& region) const override {
        const Rect inside = region.intersection(topology().area());
        if (inside == region && !region.empty()) return storage_->read(region.from(origin()));
        Field cells{region.size(), rule().planes()};
        if (!inside.empty()) cells.copy(read(inside), inside.corner() - region.corner());
        return cells;
    }

    void clearCells() override {
        storage_->clearBack();
        storage_->swap();
        noteEdit();
    }

    Status fillCells(const Soup& soup, const Rect& region) override {
        if (region != topology().area()) return Engine::fillCells(soup, region);
        VIDA_TRY(const gl::SharedProgram program,
                 device_.program({"fill.frag", storage_->layout().prelude()}));
        if (rule().planes() > 1) storage_->clearBack();
        storage_->use(*program);
        program->set("rowSeed", static_cast<std::uint32_t>(soup.key()));
        program->set("columnSeed", static_cast<std::uint32_t>(soup.key() >> 32));
        program->set("threshold", soup.threshold());
        program->set("firstRound", std::countr_zero(soup.threshold()));
        storage_->draw(*program, storage_->layout().fieldPlaces(), 0, 1);
        storage_->swap();
        noteEdit();
        glFinish();  // So that it is not timed as part of the next step.
        return gl::checkCommandsRan();
    }

    [[nodiscard]] Count population() const override { return survey().population; }

    [[nodiscard]] PopulationReading latestPopulation() const override {
        if (const std::optional<Survey> done =
                ordered_ ? readers_->collectSurvey() : std::nullopt) {
            latest_ = {*std::exchange(ordered_, std::nullopt), done->population};
            if (latest_->generation == generation()) survey_ = done;
        }
        // After an edit, an earlier count would be of another world.
        if (survey_ || !latest_) return *(latest_ = {generation(), population()});
        if (!ordered_) {
            readers_->orderSurvey(*storage_);
            ordered_ = generation();
        }
        return *latest_;
    }

    [[nodiscard]] Result<Rect> bounds() const override {
        return survey().population == 0 ? Rect{} : survey().bounds.moved(origin());
    }

    [[nodiscard]] bool shadesOnDevice(const Viewport& viewport) const override {
        return viewport.level <= kMaxShadeLevel;
    }
    Status shadeInto(const Viewport& viewport, const gl::Texture& shades) const override {
        return readers_->shade(*storage_, viewport, shades);
    }

private:
    [[nodiscard]] Point origin() const { return topology().area().corner(); }

    Result<std::unique_ptr<Stepper>> makeStepper(const Layout& layout, const Rule& next) {
        return visitCases(
            next.transition(),
            [&](const BlockTable& table) -> Result<std::unique_ptr<Stepper>> {
                return shape_.tiled()
                           ? makeTileStepper(device_, shape_, layout, table, skipping_)
                           : makeStripStepper(device_, kind_, shape_, layout, table, skipping_);
            },
            [&](const RangeCounts& counts) {
                return kind_ == Kind::Compute && slidingSumsCanRun(counts)
                           ? makeSlidingStepper(device_, layout, counts)
                           : makeLongRangeStepper(device_, layout, counts);
            },
            [&](const MarkedTable&) {
                return makeStateStepper(device_, kind_, shape_, layout, next, skipping_);
            },
            [&](const StateTree&) {
                return makeStateStepper(device_, kind_, shape_, layout, next, skipping_);
            });
    }

    /// How many passes to queue when nothing is known of their time. A GPU gets what the slowest
    /// would do in about 0.1 s, since each wait for it costs as much as a pass of a small field.
    [[nodiscard]] std::uint64_t passesToRisk(int depth) const {
        if (device_.capabilities().software || rule().range() > 1) return 1;
        constexpr Coord kUpdates = Coord{1} << 32;
        constexpr Coord kMostPasses = 16;
        const auto [width, height] = topology().size;
        return std::clamp<Coord>(kUpdates / (width * height * rule().planes() * std::max(depth, 4)),
                                 1, kMostPasses);
    }

    const Survey& survey() const {
        if (!survey_) survey_ = readers_->survey(*storage_);
        return *survey_;
    }

    std::unique_ptr<History> makeHistory() override {
        return makeTextureHistory(*this, device_, [this, whole = Piece{topology().area(), {}}] {
            return Result<DeviceCells>{DeviceCells{&*storage_, {&whole, 1}}};
        });
    }

    void noteEdit() {
        // An edit may swap the textures, so the next pass stores into one that was just read.
        if (kind_ == Kind::Compute) glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        edited_ = true;
        survey_.reset();
        latest_.reset();
        ordered_.reset();
    }

    void copyCells(Storage& to, int states) const {
        constexpr Coord kRowsAtOnce = 1024;
        const auto all = Rect::at({}, topology().size);
        for (Coord y = 0; y < all.height; y += kRowsAtOnce) {
            Field cells = storage_->read(all.intersection({0, y, all.width, kRowsAtOnce}));
            cells.limitStates(states);
            to.write(cells, {0, y});
        }
    }

    Status store(const Field& cells, Point corner) override {
        storage_->write(cells, corner - origin());
        noteEdit();
        return {};
    }

    Result<Count> step(const Count& generations, const Stop& stop) override {
        std::uint64_t limit = generations.atMost(std::uint64_t{1} << 32);
        // A pass cannot be interrupted, so on a huge field a caller in a hurry gets shallow ones.
        if (stop.deadline &&
            secondsPerGeneration_ * static_cast<double>(stride()) > 4 * kBatchSeconds)
            limit = std::min<std::uint64_t>(limit, 4);
        bool odd = generation().isOdd();
        VIDA_TRY(const int depth, stepper_->choosePass(odd, limit));

        // The last batch foretells this one's time only if it was alike: an edit wakes every strip.
        const bool foreseeable = !edited_ && depth == lastDepth_;
        const double affordable = std::min(kBatchSeconds, stop.secondsLeft(kBatchSeconds)) /
                                  (secondsPerGeneration_ * depth);
        std::uint64_t passes = foreseeable
                                   ? static_cast<std::uint64_t>(std::clamp(
                                         affordable, 1.0, 4.0 * static_cast<double>(lastPasses_)))
                                   : passesToRisk(depth);
        passes = std::min(passes, limit / depth);

        const auto start = Clock::now();
        survey_.reset();
        for (std::uint64_t done = 0; done < passes; ++done) {
            if (const Status passed = stepper_->pass(*storage_, odd, depth, edited_); !passed) {
                if (done == 0) return tl::make_unexpected(passed.error());
                return Count{done * depth};
            }
            edited_ = false;
            odd = odd != (depth % 2 == 1);
        }
        glFinish();
        if (device_.wasReset()) return failWith(tr(gl::kDeviceWasReset));
        if (const Status ran = gl::checkCommandsRan(); !ran)
            return fail("{}. The field may be damaged, so go back in time or open it again",
                        ran.error().message);
        secondsPerGeneration_ =
            std::max(secondsSince(start), 1e-7) / static_cast<double>(passes * depth);
        lastDepth_ = depth;
        lastPasses_ = std::max(passes, foreseeable ? lastPasses_ : 1);
        return Count{passes * depth};
    }

    gl::Device& device_;
    Kind kind_;
    Shape shape_;
    int maxTextureSize_;
    bool skipping_;
    std::optional<Storage> storage_;
    std::unique_ptr<Stepper> stepper_;
    mutable std::optional<Readers> readers_;
    mutable std::optional<Survey> survey_;
    mutable std::optional<PopulationReading> latest_;
    /// The generation of a survey that is on its way.
    mutable std::optional<Count> ordered_;

    bool edited_ = true;
    int lastDepth_ = 0;
    std::uint64_t lastPasses_ = 1;
    double secondsPerGeneration_ = 1e-3;
};

}  // namespace

Result<std::unique_ptr<GpuEngine>> makeGpuEngine(gl::Device& device, Kind kind,
                                                 const Topology& topology, const Rule& rule,
                                                 const Options& options) {
    if (kind == Kind::Compute && !device.capabilities().compute)
        return fail(
            "the compute engine needs OpenGL 4.3, and this driver offers {}; use --engine fragment",
            device.capabilities().version);
    auto engine = std::make_unique<TextureEngine>(device, kind, topology, rule, options);
    VIDA_CHECK(engine->changeRule(rule));
    return engine;
}

}  // namespace vida::life::gpu
