// Larger than Life in compute shaders, a chunk of the field at a time. The passes are described in
// shaders/sliding/.
#include <algorithm>
#include <array>

#include "life/engines/gpu/chunked_stepper.hpp"
#include "life/rules/background.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life::gpu {
namespace {

constexpr std::size_t kMostRuns = 16;
/// Up to here, what enters and leaves by the outline of a diamond or disc fits a byte.
constexpr int kMostOutlineRange = 63;

/// The `runs` of shaders/sliding/count.comp.
std::vector<std::uint32_t> runsOf(const RangeCounts& counting) {
    std::vector<std::uint32_t> runs;
    const auto add = [&](const CountSet& counts, int self, std::uint32_t forDead) {
        const int largest = neighbourCount(counting.shape, counting.range) + 1;
        for (const auto [low, high] : counts.intervals())
            if (low + self <= largest)
                runs.insert(runs.end(),
                            {static_cast<std::uint32_t>(low + self),
                             static_cast<std::uint32_t>(std::min(high + self, largest)), forDead});
    };
    add(counting.birth, 0, ~0U);
    add(counting.survival, counting.countsCentre ? 0 : 1, 0);
    return runs;
}

/// The bits that count.comp gives to a count, of which the top one is spare.
int countBitsFor(const RangeCounts& rule) {
    const int largest = neighbourCount(rule.shape, rule.range) + 1;
    return largest < 1 << 7 ? 8 : largest < 1 << 15 ? 16 : 32;
}

void dispatchOver(const gl::Program& program, Size size, Size group) {
    program.set("size", size);
    glDispatchCompute(static_cast<GLuint>(ceilDiv(size.width, group.width)),
                      static_cast<GLuint>(ceilDiv(size.height, group.height)), 1);
}

class SlidingStepper final : public ChunkedStepper {
public:
    SlidingStepper(Layout layout, RangeCounts rule, bool software)
        : ChunkedStepper{layout, kChunk},
          layout_{layout},
          rule_{std::move(rule)},
          software_{software} {}

    Status allocate(gl::Device& device) {
        const std::vector<gl::ProgramSource> sources = slidingSources(layout_, rule_);
        for (std::size_t i = 0; i < sources.size(); ++i) {
            VIDA_TRY(programs_[i], device.program(sources[i]));
        }
        for (const bool odd : {false, true}) runs_[odd] = runsOf(storedSteps(rule_)[odd]);
        for (int x = 0; x <= std::min(rule_.range, kMostOutlineRange); ++x)
            reaches_.push_back(halfWidth(rule_.shape, rule_.range, x));
        const Size largest = largestChunk();
        VIDA_CHECK(alive_.reserve(gl::kR32ui, gatheredSize(largest)));
        return lives_.reserve(gl::kR32ui, wordsOf(largest));
    }

private:
    enum Pass { GatherInside, GatherEdges, Count, Merge, PassCount };
    /// With its margins it fits a texture of 8192.
    static constexpr Size kChunk{7168, 7168};

    [[nodiscard]] Coord marginWords() const { return rule_.range / 32 + 1; }
    [[nodiscard]] Size wordsOf(Size chunk) const {
        return {chunk.width * layout_.words, chunk.height};
    }
    [[nodiscard]] Size gatheredSize(Size chunk) const {
        return {wordsOf(chunk).width + 2 * marginWords(), chunk.height + Coord{2} * rule_.range};
    }

    /// A strip first slides over twice the range, so tall ones waste less, but a GPU needs many.
    /// The tallest keeps within llvmpipe's silent limit of 65,535 loop iterations.
    [[nodiscard]] Coord stripRows(Size words) const {
        constexpr Coord kTallestStrip = 256;
        const Coord invocations = software_ ? 1024 : 65536;
        return std::clamp<Coord>(words.width * words.height / invocations, 8, kTallestStrip);
    }

    void gather(const Storage& storage, const Rect& chunk) {
        constexpr int kInsideRows = 8;
        const Point firstWord{chunk.x * layout_.words - marginWords(), chunk.y - rule_.range};
        const Rect all = Rect::at({}, gatheredSize(chunk.size()));
        const auto [width, height] = layout_.topology.size;
        const Rect inside = Rect{0, 0, width / 32, height}.from(firstWord).intersection(all);
        const auto fill = [&](Pass pass, int rows, Size group, std::initializer_list<Rect> parts) {
            const gl::Program& program = *programs_[pass];
            storage.use(program);
            program.set("firstCell", Point{32 * firstWord.x, firstWord.y});
            program.set("stripRows", rows);
            for (const Rect& part : parts) {
                if (part.empty()) continue;
                program.set("corner", part.corner());
                dispatchOver(program, part.size(), {group.width, group.height * rows});
            }
        };
        alive_.bindImage(0, GL_WRITE_ONLY);
        fill(GatherInside, kInsideRows, {32, 1}, {inside});
        fill(GatherEdges, 1, {1, 32},
             {{0, 0, all.width, inside.y},
              {0, inside.bottom(), all.width, all.height - inside.bottom()},
              {0, inside.y, inside.x, inside.height},
              {inside.right(), inside.y, all.width - inside.right(), inside.height}});
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    }

    void stepChunk(Storage& storage, const Rect& chunk, bool oddGeneration) override {
        gather(storage, chunk);

        const gl::Program& count = *programs_[Count];
        const Size words = wordsOf(chunk.size());
        count.use();
        count.set("alive", alive_, 1);
        count.set("range", rule_.range);
        count.set("reaches", reaches_);
        count.set("runs", runs_[oddGeneration]);
        count.set("runCount", static_cast<int>(runs_[oddGeneration].size() / 3));
        count.set("stripRows", static_cast<int>(stripRows(words)));
        lives_.bindImage(0, GL_WRITE_ONLY);
        dispatchOver(count, words, {32, stripRows(words)});
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);

        const gl::Program& merge = *programs_[Merge];
        storage.use(merge);
        merge.set("lives", lives_, 1);
        merge.set("firstPlace", chunk.corner());
        merge.set("states", rule_.states);
        storage.back().bindImage(0, GL_WRITE_ONLY);
        dispatchOver(merge, chunk.size(), {8, 16});
        Storage::awaitImageStores();
    }

    Layout layout_;
    RangeCounts rule_;
    bool software_;
    std::array<gl::SharedProgram, PassCount> programs_;
    std::array<std::vector<std::uint32_t>, 2> runs_;  // For even and odd generations.
    std::vector<std::uint32_t> reaches_;
    gl::Texture alive_;
    gl::Texture lives_;
};

}  // namespace

bool slidingSumsCanRun(const RangeCounts& rule) {
    if (!hasOutline(rule.shape)) return false;
    const auto fewRuns = [&](bool odd) {
        return runsOf(storedSteps(rule)[odd]).size() <= 3 * kMostRuns;
    };
    return (rule.shape == Neighbourhood::Square || rule.range <= kMostOutlineRange) &&
           fewRuns(false) && fewRuns(true);
}

std::vector<gl::ProgramSource> slidingSources(const Layout& layout, const RangeCounts& rule) {
    return {
        {"sliding/gather.comp", layout.prelude() + "#define INSIDE"},
        {"sliding/gather.comp", layout.prelude()},
        {"sliding/count.comp",
         fmt::format("#define MOST_RUNS {}\n#define MOST_OUTLINE_RANGE {}\n#define COUNT_BITS {}\n"
                     "#define MARGIN_WORDS {}\n{}",
                     kMostRuns, kMostOutlineRange, countBitsFor(rule),
                     // A constant spares a loop, but a wide range is not worth a kernel of its own.
                     rule.range < 32 ? "1" : "((range >> 5) + 1)",
                     rule.shape == Neighbourhood::Square ? "#define SQUARE" : "")},
        {"sliding/merge.comp", layout.prelude()}};
}

Result<std::unique_ptr<Stepper>> makeSlidingStepper(gl::Device& device, const Layout& layout,
                                                    const RangeCounts& rule) {
    auto stepper = std::make_unique<SlidingStepper>(layout, rule, device.capabilities().software);
    VIDA_CHECK(stepper->allocate(device));
    return stepper;
}

}  // namespace vida::life::gpu
