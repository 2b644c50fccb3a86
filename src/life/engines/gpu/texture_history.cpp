#include "life/engines/gpu/texture_history.hpp"

#include <array>

#include "life/cell_states.hpp"

namespace vida::life::gpu {
namespace {

constexpr int kHistoryWords = 4;
constexpr Coord kHistoryTexelCells = Coord{32} * kHistoryWords;

gl::ProgramSource planesSource(const char* file, HistoryKind kind) {
    constexpr std::array kNames{"NONE", "AGE", "TRAILS", "HEAT", "PERIOD", "COLUMNS"};
    return {file, fmt::format("#define {}\n#define DEPTH {}\n#define AGE_BITS {}",
                              kNames[static_cast<int>(kind)], depthOf(kind), kAgeBits)};
}

gl::ProgramSource recordSource(const Layout& layout, bool inPlace) {
    return {"history/record_cells.frag",
            moveSource(layout, kHistoryWords).prelude + (inPlace ? "\n#define IN_PLACE" : "")};
}

Size texelsOf(Size cells) {
    return {ceilDiv(cells.width, kHistoryTexelCells), cells.height};
}

void listLiveStates(const gl::Program& program, const Rule& rule) {
    program.set("listedStates", rule.decays() ? 0 : rule.states());
    if (rule.decays()) return;
    const StateSet live = liveStates(rule);
    std::array<std::uint32_t, kMaxStates / 32> words{};
    for (int state = 0; state < rule.states(); ++state)
        if (live[state]) words[state / 32] |= 1U << state % 32;
    program.set("liveStates", std::span<const std::uint32_t>{words});
}

class TextureHistory final : public History {
public:
    TextureHistory(Engine& engine, gl::Device& device,
                   std::function<Result<DeviceCells>()> findCells)
        : History{engine}, device_{device}, findCells_{std::move(findCells)} {}

    [[nodiscard]] bool onDevice() const override { return true; }

    void describe(const Viewport& viewport, std::span<std::uint32_t> blocks) const override {
        const auto texture = gl::Texture::create(gl::kR32ui, viewport.blocks);
        if (texture && describeInto(viewport, *texture))
            canvas_.read(Rect::at({}, viewport.blocks), blocks.data());
        else
            std::ranges::fill(blocks, 0);
    }

    Status describeInto(const Viewport& viewport, const gl::Texture& blocks) const override {
        const Viewport& region = request().region;
        const int levels = viewport.level - region.level;
        const Rect seen = Rect::at(wayTo(viewport.corner), {viewport.blocks.width << levels,
                                                            viewport.blocks.height << levels});
        VIDA_TRY(const gl::SharedProgram last,
                 levels == 0 ? preparePasts(seen) : prepareShares(seen, levels));
        canvas_.attach(blocks);
        canvas_.cover(Rect::at({}, viewport.blocks));
        return {};
    }

    void describeColumns(const Viewport& viewport, std::span<Column> columns) const override {
        const auto texture = gl::Texture::create(gl::kRg32ui, viewport.blocks);
        if (texture && describeColumnsInto(viewport, *texture))
            canvas_.read(Rect::at({}, viewport.blocks), columns.data());
        else
            std::ranges::fill(columns, 0);
    }

    Status describeColumnsInto(const Viewport& viewport,
                               const gl::Texture& columns) const override {
        const int levels = viewport.level - request().region.level;
        VIDA_TRY(const gl::SharedProgram program, startOnPlanes("history/columns.frag", known()));
        program->set("firstCell", wayTo(viewport.corner));
        program->set("regionSize", keptCells().size());
        program->set("level", levels);
        program->set("onlyNews", levels > kMostLevelsOfWholeColumns);
        canvas_.attach(columns);
        canvas_.cover(Rect::at({}, viewport.blocks));
        return {};
    }

private:
    [[nodiscard]] int depth() const { return depthOf(request().kind); }
    [[nodiscard]] bool aged() const { return request().kind == HistoryKind::Age; }
    [[nodiscard]] Rect keptCells() const { return Rect::at({}, request().region.blocks); }
    [[nodiscard]] Rect keptTexels() const { return Rect::at({}, texelsOf(keptCells().size())); }
    /// From the region's corner, in its blocks.
    [[nodiscard]] Point wayTo(Point cell) const {
        const Viewport& region = request().region;
        const Point way = cell - region.corner;
        return {way.x >> region.level, way.y >> region.level};
    }

    Result<gl::SharedProgram> start(const gl::ProgramSource& source) const {
        VIDA_TRY(gl::SharedProgram program, device_.program(source));
        program->use();
        return program;
    }

    Result<gl::SharedProgram> startOnPlanes(const char* file, int knownNow) const {
        VIDA_TRY(gl::SharedProgram program, start(planesSource(file, request().kind)));
        program->set("generations", generations_, 0);
        program->set("spans", aged() ? spans_[0] : generations_, 1);
        program->set("newest", newest_);
        program->set("known", knownNow);
        return program;
    }

    // These two run the first pass, and leave the second in use.

    Result<gl::SharedProgram> preparePasts(const Rect& seen) const {
        constexpr int kLayers = 8;
        const Rect part = seen.intersection(keptCells());
        const Point firstWord{part.x / 32, part.y};
        const Point first{32 * firstWord.x, part.y};
        const Size words{ceilDiv(part.right(), 32) - firstWord.x, part.height};
        VIDA_CHECK(transposed_.reserve(gl::kRgba32ui, words, kLayers));
        VIDA_TRY(const gl::SharedProgram transpose,
                 startOnPlanes("history/transpose.frag", known()));
        transpose->set("firstWord", firstWord);
        canvas_.attach(transposed_, 0, kLayers);
        canvas_.cover(Rect::at({}, words));

        VIDA_TRY(gl::SharedProgram pasts, start({"history/pasts.frag"}));
        pasts->set("transposed", transposed_, 0);
        pasts->set("firstCell", seen.corner() - first);
        pasts->set("knownSize", Size{part.right() - first.x, part.height});
        return pasts;
    }

    Result<gl::SharedProgram> prepareShares(const Rect& seen, int levels) const {
        if (levels > kMaxBoundedLevel) return fail("the view is too far from the cells' history");
        const Rect part = seen.intersection(keptCells());
        const Coord left = part.x / kHistoryTexelCells;
        VIDA_CHECK(kinds_.reserve(gl::kRgba32ui, keptTexels().size(), kHistoryWords));
        VIDA_TRY(const gl::SharedProgram sort, startOnPlanes("history/kinds.frag", known()));
        canvas_.attach(kinds_, 0, kHistoryWords);
        canvas_.cover(
            {left, part.y, ceilDiv(part.right(), kHistoryTexelCells) - left, part.height});

        VIDA_TRY(gl::SharedProgram shares, start({"history/shares.frag"}));
        shares->set("words", kinds_, 0);
        shares->set("firstCell", seen.corner());
        shares->set("regionSize", keptCells().size());
        shares->set("level", levels);
        return shares;
    }

    void clear(const gl::Texture& texture, int firstLayer, int layers) {
        constexpr std::array<GLuint, 4> kZero{};
        canvas_.attach(texture, firstLayer, layers);
        for (int i = 0; i < layers; ++i) glClearBufferuiv(GL_COLOR, i, kZero.data());
    }

    /// Shaders take generations from `known` on as dead, so only the counters need clearing.
    void forget() override {
        forgotten_ = true;
        if (spans_[0].name() != 0) clear(spans_[0], 0, kAgeBits);
    }

    Status adopt(const HistoryRequest& before) override {
        const Size size = keptTexels().size();
        VIDA_TRY(gl::Texture generations, gl::Texture::create(gl::kRgba32ui, size, depth()));
        std::array<gl::Texture, 2> spans;
        if (aged()) {
            for (gl::Texture& each : spans) {
                VIDA_TRY(each, gl::Texture::create(gl::kRgba32ui, size, kAgeBits));
            }
            clear(spans[0], 0, kAgeBits);
        }
        if (!forgotten_) {
            VIDA_TRY(const gl::SharedProgram program, start({"history/shift.frag"}));
            program->set("way", Point{} - wayTo(before.region.corner));
            program->set("sourceSize", before.region.blocks);
            const auto shift = [&](const gl::Texture& from, int layer, const gl::Texture& to,
                                   int toLayer) {
                program->set("source", from, 0);
                program->set("layer", layer);
                canvas_.attach(to, toLayer);
                canvas_.cover(keptTexels());
            };
            for (int ago = 0; ago < known(); ++ago)
                shift(generations_, static_cast<int>(floorMod(newest_ - ago, depthOf(before.kind))),
                      generations, depth() - 1 - ago);
            for (int bit = 0; aged() && before.kind == request().kind && bit < kAgeBits; ++bit)
                shift(spans_[0], bit, spans[0], bit);
        }
        generations_ = std::move(generations);
        spans_ = std::move(spans);
        newest_ = depth() - 1;
        kinds_ = {};
        return {};
    }

    Status look() override {
        forgotten_ = false;
        return request().region.level == 0 ? lookAtCells() : lookAtBlocks();
    }

    Status lookAtCells() {
        VIDA_TRY(const DeviceCells cells, findCells_());
        if (cells.pieces.empty()) {
            clear(generations_, newest_, 1);
            return {};
        }
        const Layout& layout = cells.storage->layout();
        std::vector<Move> moves = movesOfRegion(cells.pieces, request().region.cells());
        const bool inPlace =
            layout.words == kHistoryWords && moves == std::vector<Move>{{keptCells(), {}}};
        if (!inPlace) VIDA_CHECK(moves_.set(std::move(moves), keptTexels().size(), kHistoryWords));
        VIDA_TRY(const gl::SharedProgram program, device_.program(recordSource(layout, inPlace)));
        cells.storage->use(*program);
        if (!inPlace) moves_.bind(*program);
        program->set("dyingCount", aged());
        listLiveStates(*program, engine().rule());
        canvas_.attach(generations_, newest_);
        canvas_.cover(keptTexels());
        return {};
    }

    Status lookAtBlocks() {
        const Viewport& region = request().region;
        VIDA_CHECK(shades_.reserve(gl::kR8, region.blocks));
        if (engine().shadesOnDevice(region)) {
            VIDA_CHECK(engine().shadeInto(region, shades_));
        } else {
            std::vector<Shade> shades(region.blocks.width * region.blocks.height);
            engine().shade(region, shades);
            shades_.upload(keptCells(), shades.data());
        }
        VIDA_TRY(const gl::SharedProgram program, start({"history/record_blocks.frag"}));
        program->set("shades", shades_, 0);
        program->set("blocksAcross", static_cast<int>(region.blocks.width));
        canvas_.attach(generations_, newest_);
        canvas_.cover(keptTexels());
        return {};
    }

    Status lookIntoNextLayer() {
        newest_ = (newest_ + 1) % depth();
        return look();
    }

    Result<Count> record(const Count& /*generations*/, const Stop& stop) override {
        VIDA_TRY(const Count taken, stepCells(1, stop));
        if (taken.isZero()) return taken;
        VIDA_CHECK(lookIntoNextLayer());
        if (aged() && spanPhase() + 1 == kAgeSpan) VIDA_CHECK(countSpans(kAgeSpan, 1));
        return taken;
    }

    Status bridge(int spans) override {
        VIDA_CHECK(lookIntoNextLayer());
        return aged() ? countSpans(2, spans) : Status{};
    }

    /// The layer just drawn is not yet among those that `known` counts.
    Status countSpans(int looks, int added) {
        VIDA_TRY(const gl::SharedProgram program,
                 startOnPlanes("history/count_spans.frag", known() + 1));
        program->set("looks", looks);
        program->set("added", added);
        canvas_.attach(spans_[1], 0, kAgeBits);
        canvas_.cover(keptTexels());
        std::swap(spans_[0], spans_[1]);
        return {};
    }

    gl::Device& device_;
    std::function<Result<DeviceCells>()> findCells_;
    gl::Texture generations_;
    int newest_ = 0;
    bool forgotten_ = true;
    /// The counters, and room for their next values.
    std::array<gl::Texture, 2> spans_;
    MoveTable moves_;
    gl::Texture shades_;
    mutable gl::Texture transposed_;
    mutable gl::Texture kinds_;
    mutable gl::Canvas canvas_;
};

}  // namespace

std::unique_ptr<History> makeTextureHistory(Engine& engine, gl::Device& device,
                                            std::function<Result<DeviceCells>()> findCells) {
    return std::make_unique<TextureHistory>(engine, device, std::move(findCells));
}

std::vector<gl::ProgramSource> historySources(const Layout& layout, HistoryKind kind) {
    return {recordSource(layout, false),
            recordSource(layout, true),
            {"history/record_blocks.frag"},
            {"history/shift.frag"},
            planesSource("history/count_spans.frag", kind),
            planesSource("history/kinds.frag", kind),
            {"history/shares.frag"},
            planesSource("history/transpose.frag", kind),
            {"history/pasts.frag"},
            planesSource("history/columns.frag", HistoryKind::Depth)};
}

}  // namespace vida::life::gpu
