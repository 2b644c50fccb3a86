// Larger than Life by running counts, a chunk of the field at a time. The passes are described in
// shaders/long_range/.
#include <array>

#include "life/engines/gpu/chunked_stepper.hpp"
#include "life/engines/gpu/range_fates.hpp"
#include "life/engines/gpu/stencil_stepper.hpp"
#include "life/rules/background.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life::gpu {
namespace {

constexpr Coord kShortBlock = 4;
constexpr Coord kTallBlock = 32;

class LongRangeStepper final : public ChunkedStepper {
public:
    LongRangeStepper(Layout layout, RangeCounts rule)
        : ChunkedStepper{layout, kChunk}, layout_{layout}, rule_{std::move(rule)} {}

    Status allocate(gl::Device& device) {
        const std::vector<gl::ProgramSource> sources = longRangeSources(layout_, rule_.shape);
        for (std::size_t i = 0; i < sources.size(); ++i) {
            VIDA_TRY(programs_[i], device.program(sources[i]));
        }
        for (const bool odd : {false, true}) {
            VIDA_TRY(fates_[odd], fatesOf(storedSteps(rule_)[odd]));
        }
        std::vector<std::uint32_t> reaches;
        for (int dy = -rule_.range; dy <= rule_.range; ++dy)
            reaches.push_back(halfWidth(rule_.shape, rule_.range, dy));
        VIDA_CHECK(reaches_.reserve(gl::kR32ui, {std::ssize(reaches), 1}));
        reaches_.upload(Rect::at({}, reaches_.size()), reaches.data());

        const Size largest = largestChunk();
        const Size words = gatheredSize(largest);
        VIDA_CHECK(alive_.reserve(gl::kR32ui, {words.width + 1, words.height}));
        VIDA_CHECK(runningCounts_.reserve(gl::kRgba32ui, words));
        VIDA_CHECK(shortBlocks_.reserve(gl::kRgba32ui, blocksSize(largest, kShortBlock)));
        return tallBlocks_.reserve(gl::kRgba32ui, blocksSize(largest, kTallBlock));
    }

private:
    enum Pass { Gather, Rows, ShortBlocks, TallBlocks, Step, PassCount };
    /// Narrow, because the Rows pass costs the square of the width.
    static constexpr Size kChunk{1024, 2048};

    [[nodiscard]] Coord leftMargin() const { return ceilDiv(rule_.range + 1, 32) * 32; }
    /// In words and rows, with a whole number of tall blocks.
    [[nodiscard]] Size gatheredSize(Size chunk) const {
        return {chunk.width * layout_.words + 2 * leftMargin() / 32,
                ceilDiv(chunk.height + Coord{2} * rule_.range, kTallBlock) * kTallBlock};
    }
    [[nodiscard]] Size blocksSize(Size chunk, Coord rows) const {
        return {chunk.width * layout_.cellsPerTexel() / 4, gatheredSize(chunk).height / rows};
    }

    const gl::Program& start(Pass pass, const Storage& storage) const {
        const gl::Program& program = *programs_[pass];
        storage.use(program);
        program.set("leftMargin", static_cast<int>(leftMargin()));
        program.set("range", rule_.range);
        if (pass > Rows) program.set("runningCounts", runningCounts_, 1);
        if (pass > ShortBlocks) program.set("shortBlocks", shortBlocks_, 2);
        return program;
    }

    void drawInto(const gl::Texture& texture, Size size) {
        canvas_.attach(texture);
        canvas_.cover(Rect::at({}, size));
    }

    void stepChunk(Storage& storage, const Rect& chunk, bool oddGeneration) override {
        const Size words = gatheredSize(chunk.size());
        start(Gather, storage)
            .set("firstCell",
                 Point{chunk.x * layout_.cellsPerTexel() - leftMargin(), chunk.y - rule_.range});
        drawInto(alive_, {words.width + 1, words.height});
        start(Rows, storage).set("alive", alive_, 1);
        drawInto(runningCounts_, words);
        if (rule_.shape == Neighbourhood::Square) {
            start(ShortBlocks, storage);
            drawInto(shortBlocks_, blocksSize(chunk.size(), kShortBlock));
            start(TallBlocks, storage);
            drawInto(tallBlocks_, blocksSize(chunk.size(), kTallBlock));
        }
        const gl::Program& step = start(Step, storage);
        step.set("tallBlocks", tallBlocks_, 3);
        step.set("reaches", reaches_, 4);
        step.set("fates", fates_[oddGeneration], 5);
        step.set("firstPlace", chunk.corner());
        step.set("states", rule_.states);
        storage.draw(step, chunk);
    }

    Layout layout_;
    RangeCounts rule_;
    std::array<gl::SharedProgram, PassCount> programs_;
    std::array<gl::Texture, 2> fates_;  // For even and odd generations.
    gl::Texture reaches_;
    gl::Texture alive_;
    gl::Texture runningCounts_;
    gl::Texture shortBlocks_;
    gl::Texture tallBlocks_;
    gl::Canvas canvas_;
};

}  // namespace

std::vector<gl::ProgramSource> longRangeSources(const Layout& layout, Neighbourhood shape) {
    return {{"long_range/gather.frag", layout.prelude()},
            {"long_range/rows.frag"},
            {"long_range/blocks.frag"},
            {"long_range/blocks.frag", "#define TALL"},
            {"long_range/step.frag",
             layout.prelude() + (shape == Neighbourhood::Square ? "#define SQUARE" : "")}};
}

Result<std::unique_ptr<Stepper>> makeLongRangeStepper(gl::Device& device, const Layout& layout,
                                                      const RangeCounts& rule) {
    if (!hasOutline(rule.shape)) return makeStencilStepper(device, layout, rule);
    auto stepper = std::make_unique<LongRangeStepper>(layout, rule);
    VIDA_CHECK(stepper->allocate(device));
    return stepper;
}

}  // namespace vida::life::gpu
