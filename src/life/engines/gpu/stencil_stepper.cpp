// Any neighbourhood as a list of pieces of rows, which a shader goes through for four cells at a
// time. The passes are described in shaders/long_range/.
#include "life/engines/gpu/stencil_stepper.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "life/engines/gpu/chunked_stepper.hpp"
#include "life/engines/gpu/range_fates.hpp"
#include "life/engines/gpu/stencil_pieces.hpp"
#include "life/rules/background.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life::gpu {
namespace {

/// A row of the texture of pieces, and the most in one draw. That keeps a draw short, and a shader
/// far from the 65,535 turns after which llvmpipe leaves its loops.
constexpr Coord kPiecesPerDraw = 1024;

class StencilStepper final : public ChunkedStepper {
public:
    StencilStepper(Layout layout, RangeCounts rule)
        : ChunkedStepper{layout, kChunk},
          layout_{layout},
          rule_{std::move(rule)},
          layers_{stencilLayers(rule_)},
          margin_{ceilDiv(reachOf(rule_) + 1, 32) * 32} {}

    Status allocate(gl::Device& device) {
        const auto sources = stencilSources(layout_, !rule_.stateWeights.empty());
        for (std::size_t i = 0; i < sources.size(); ++i) {
            VIDA_TRY(programs_[i], device.program(sources[i]));
        }
        const auto steps = storedSteps(rule_);
        for (const bool odd : {false, true}) {
            VIDA_TRY(fates_[odd], fatesOf(steps[odd]));
        }
        lowest_ = countLimits(rule_).lowest;
        for (std::size_t state = 0; state < rule_.stateWeights.size(); ++state)
            stateWeights_[state / 8] |= std::uint32_t{rule_.stateWeights[state]} << state % 8 * 4;
        VIDA_CHECK(uploadPieces());

        const Size words = gatheredSize(largestChunk());
        VIDA_CHECK(gathered_.reserve(gl::kR32ui, {words.width + 1, words.height}));
        VIDA_CHECK(runningCounts_.reserve(gl::kRgba32ui, words));
        VIDA_CHECK(counts_[0].reserve(gl::kRgba32ui, countsSize(largestChunk())));
        return counts_[1].reserve(gl::kRgba32ui,
                                  draws() > 1 ? countsSize(largestChunk()) : Size{1, 1});
    }

private:
    enum Pass { Gather, Rows, Pieces, Step, PassCount };
    /// With four layers and the longest range, the gathered rows still fit a texture of 8192.
    static constexpr Size kChunk{1024, 1024};

    Status uploadPieces() {
        std::vector<StencilPiece> pieces = stencilPieces(rule_);
        pieceCount_ = std::ssize(pieces);
        edgeCount_ = std::ranges::count(pieces, 0U, &StencilPiece::mask);
        const Size size{kPiecesPerDraw, draws()};
        pieces.resize(size.width * size.height);
        VIDA_CHECK(pieces_.reserve(gl::kRgba32ui, size));
        pieces_.upload(Rect::at({}, size), pieces.data());
        return {};
    }

    [[nodiscard]] Coord draws() const {
        return std::max<Coord>(1, ceilDiv(pieceCount_, kPiecesPerDraw));
    }
    /// In words and rows.
    [[nodiscard]] Size gatheredSize(Size chunk) const {
        return {chunk.width * layout_.words + 2 * margin_ / 32,
                (chunk.height + Coord{2} * rule_.range) * layers_};
    }
    [[nodiscard]] Size countsSize(Size chunk) const {
        return {chunk.width * layout_.cellsPerTexel() / 4, chunk.height};
    }

    const gl::Program& start(Pass pass, const Storage& storage) const {
        const gl::Program& program = *programs_[pass];
        storage.use(program);
        program.set("layers", layers_);
        return program;
    }

    void drawInto(const gl::Texture& texture, Size size) {
        canvas_.attach(texture);
        canvas_.cover(Rect::at({}, size));
    }

    /// Returns the texture that holds the counts.
    const gl::Texture& countPieces(const Storage& storage, const Rect& chunk) {
        const gl::Program& program = start(Pieces, storage);
        program.set("runningCounts", runningCounts_, 1);
        program.set("pieces", pieces_, 2);
        program.set("leftMargin", static_cast<int>(margin_));
        program.set("firstRow", static_cast<int>(chunk.y));
        program.set("lowest", lowest_);
        for (Coord draw = 0; draw < draws(); ++draw) {
            const auto inDraw = [&](Coord count) {
                return std::clamp<Coord>(count - draw * kPiecesPerDraw, 0, kPiecesPerDraw);
            };
            program.set("pieceRow", static_cast<int>(draw));
            program.set("ends", Point{inDraw(edgeCount_), inDraw(pieceCount_)});
            program.set("earlierCounts", counts_[1 - draw % 2], 3);
            if (draw > 0) glFlush();
            drawInto(counts_[draw % 2], countsSize(chunk.size()));
        }
        return counts_[(draws() - 1) % 2];
    }

    void stepChunk(Storage& storage, const Rect& chunk, bool oddGeneration) override {
        const Size words = gatheredSize(chunk.size());
        const gl::Program& gather = start(Gather, storage);
        gather.set("firstCell",
                   Point{chunk.x * layout_.cellsPerTexel() - margin_, chunk.y - rule_.range});
        gather.set("stateWeights", stateWeights_);
        drawInto(gathered_, {words.width + 1, words.height});
        start(Rows, storage).set("alive", gathered_, 1);
        drawInto(runningCounts_, words);
        const gl::Texture& counts = countPieces(storage, chunk);

        const gl::Program& step = start(Step, storage);
        step.set("counts", counts, 1);
        step.set("fates", fates_[oddGeneration], 2);
        step.set("firstPlace", chunk.corner());
        step.set("states", rule_.states);
        storage.draw(step, chunk);
    }

    Layout layout_;
    RangeCounts rule_;
    int layers_;
    Coord margin_;  // In cells, at either side.
    int lowest_ = 0;
    Coord pieceCount_ = 0;
    Coord edgeCount_ = 0;
    std::array<std::uint32_t, kMaxStates / 8> stateWeights_{};  // Four bits each.
    std::array<gl::SharedProgram, PassCount> programs_;
    std::array<gl::Texture, 2> fates_;  // For even and odd generations.
    gl::Texture pieces_;
    gl::Texture gathered_;
    gl::Texture runningCounts_;
    std::array<gl::Texture, 2> counts_;  // Each draw adds to what the last left in the other.
    gl::Canvas canvas_;
};

}  // namespace

std::vector<gl::ProgramSource> stencilSources(const Layout& layout, bool weighsStates) {
    return {{weighsStates ? "long_range/gather_weights.frag" : "long_range/gather.frag",
             layout.prelude()},
            {"long_range/rows.frag"},
            {"long_range/pieces.frag"},
            {"long_range/step.frag", layout.prelude() + "#define COUNTED"}};
}

Result<std::unique_ptr<Stepper>> makeStencilStepper(gl::Device& device, const Layout& layout,
                                                    const RangeCounts& rule) {
    auto stepper = std::make_unique<StencilStepper>(layout, rule);
    VIDA_CHECK(stepper->allocate(device));
    return stepper;
}

}  // namespace vida::life::gpu
