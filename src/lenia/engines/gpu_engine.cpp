// Two float textures take turns, with four cells of a row in each texel:
//
//     padded --step--> cells --pad--> padded --survey--> occupied --wake--> awake
//
// Every pass covers only the tiles that are awake, and the processor never learns which they are.
#include "lenia/engines/gpu_engine.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "gl/failure.hpp"
#include "gl/program.hpp"
#include "lenia/engines/gpu_shaders.hpp"
#include "lenia/engines/plan.hpp"

namespace vida::lenia {
namespace {

constexpr gl::Format kFourCells{GL_RGBA32F, GL_RGBA, GL_FLOAT, false};
constexpr Coord kBlocksInTile = kTileSide / kBlockSide;

struct FieldTextures {
    /// Whole tiles, a layer to a channel.
    gl::Texture cells;
    /// The same with one more tile on every side.
    gl::Texture padded;
    /// A texel for each block of `padded`.
    gl::Texture occupied;
    /// A texel for each tile.
    gl::Texture awake;
};

Result<FieldTextures> makeEmptyTextures(const Field& field, gl::Canvas& canvas) {
    const auto make = [&](const gl::Format& format, Coord margin, Size perTile,
                          int layers) -> Result<gl::Texture> {
        const Size size{(field.tiles().width + 2 * margin) * perTile.width,
                        (field.tiles().height + 2 * margin) * perTile.height};
        VIDA_TRY(gl::Texture texture, gl::Texture::create(format, size, layers));
        for (int layer = 0; layer < std::max(layers, 1); ++layer) {
            canvas.attach(texture, layer);
            glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
        }
        return texture;
    };
    FieldTextures made;
    VIDA_TRY(made.cells, make(kFourCells, 0, {kTileSide / 4, kTileSide}, field.channels()));
    VIDA_TRY(made.padded, make(kFourCells, 1, {kTileSide / 4, kTileSide}, field.channels()));
    VIDA_TRY(made.occupied, make(gl::kR8, 1, {kBlocksInTile, kBlocksInTile}, 0));
    VIDA_TRY(made.awake, make(gl::kR8, 0, {1, 1}, 0));
    VIDA_CHECK(gl::checkCommandsRan());
    return made;
}

/// A rule on the device.
struct RulePrograms {
    /// Its terms are in the order of their targets.
    Plan plan;
    gl::Texture terms;
    gl::SharedProgram step;
    gl::SharedProgram pad;
    gl::SharedProgram survey;
    gl::SharedProgram wake;
    gl::SharedProgram list;
};

/// In the form that shaders/lenia/step.glsl describes.
Result<gl::Texture> makeTermTexture(const Plan& plan) {
    const Size size{static_cast<Coord>(kMaxRadius) / 4 + 1, std::ssize(plan.terms) * kTermRows};
    const Coord rowLength = 4 * size.width;
    std::vector<float> values(rowLength * size.height);
    float* row = values.data();
    for (const Plan::Term& term : plan.terms) {
        std::ranges::copy(
            std::array{term.mu, term.sigma, term.share, 0.0F, static_cast<float>(term.source),
                       static_cast<float>(term.reach)},
            row);
        for (int j = 0; j <= term.reach; ++j)
            for (int i = 0; i <= term.reach; ++i)
                row[(j + 1) * rowLength + i] =
                    term.weights[j * (term.reach + 1) + i] * (j == 0 ? 0.5F : 1.0F);
        row += kTermRows * rowLength;
    }
    VIDA_TRY(gl::Texture texture, gl::Texture::create(kFourCells, size));
    texture.upload(Rect::at({}, size), values.data());
    return texture;
}

Result<RulePrograms> makeRulePrograms(gl::Device& device, bool compute, const Rule& rule) {
    RulePrograms made{.plan = Plan{rule}};
    std::ranges::stable_sort(made.plan.terms, {}, &Plan::Term::target);
    VIDA_TRY(made.terms, makeTermTexture(made.plan));
    VIDA_TRY(made.step,
             device.program(stepSource(compute, made.plan.reach, rule.smoothLife.has_value())));
    VIDA_TRY(made.pad, device.program(helperSource("pad.frag")));
    VIDA_TRY(made.survey, device.program(helperSource("survey.frag")));
    VIDA_TRY(made.wake, device.program(helperSource("wake.frag")));
    if (compute) {
        VIDA_TRY(made.list, device.program(helperSource("list.comp")));
    }
    return made;
}

void setGrowth(const gl::Program& program, const Rule& rule) {
    const SmoothLife smooth = rule.smoothLife.value_or(SmoothLife{});
    program.set("shape",
                rule.smoothLife ? static_cast<int>(smooth.mix) : static_cast<int>(rule.growth));
    program.set("asymptotic", rule.asymptotic);
    program.set("thresholds", glm::vec4{smooth.birthLow, smooth.birthHigh, smooth.survivalLow,
                                        smooth.survivalHigh});
    program.set("softness", glm::vec2{smooth.ringSoftness, smooth.discSoftness});
    program.set("stepLength", static_cast<float>(1 / rule.timeSteps));
}

Rect texelsOfTile(Point place) {
    return {place.x * kTileSide / 4, place.y * kTileSide, kTileSide / 4, kTileSide};
}

class GpuEngine final : public Engine {
public:
    GpuEngine(gl::Device& device, bool compute) : device_{device}, compute_{compute} {
        if (!compute) return;
        constexpr Coord kMostTiles = (kMaxSide / kTileSide) * (kMaxSide / kTileSide);
        tileList_ = gl::Buffer::create();
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, tileList_.name());
        glBufferData(GL_SHADER_STORAGE_BUFFER, (4 + 2 * kMostTiles) * Coord{sizeof(GLuint)},
                     nullptr, GL_DYNAMIC_COPY);
    }

    [[nodiscard]] std::string_view name() const override {
        return compute_ ? "compute" : "fragment";
    }

private:
    Status take(const World& world, const World& held) override {
        // All that can be refused comes before the first change.
        std::optional<RulePrograms> programs;
        if (!rule_.step || world.rule != held.rule) {
            VIDA_TRY(programs, makeRulePrograms(device_, compute_, world.rule));
        }
        const Field& field = world.field;
        const bool fresh = field.size() != held.field.size() || world.edges != held.edges ||
                           field.channels() != held.field.channels();
        if (fresh) {
            VIDA_TRY(textures_, makeEmptyTextures(field, canvas_));
        }
        if (programs) rule_ = std::move(*programs);
        uploadChanges(field, fresh ? Field{field.size(), field.channels()} : held.field);
        padAndSurvey(world);
        return gl::checkCommandsRan();
    }

    /// Leaves awake the tiles that it has changed.
    void uploadChanges(const Field& field, const Field& old) const {
        static const Tile kBlank;
        const Size grid = field.tiles();
        std::vector<std::uint8_t> changed(grid.width * grid.height);
        for (int channel = 0; channel < field.channels(); ++channel) {
            for (Coord at = 0; at < std::ssize(changed); ++at) {
                const Point place{at % grid.width, at / grid.width};
                const TilePointer& tile = field.tile(channel, place);
                if (tile == old.tile(channel, place)) continue;
                textures_.cells.upload(texelsOfTile(place), (tile ? *tile : kBlank).cells.data(),
                                       channel);
                changed[at] = 255;
            }
        }
        textures_.awake.upload(Rect::at({}, grid), changed.data());
    }

    Status step(World& held, std::uint64_t steps) override {
        for (; steps > 0; --steps, ++held.step) {
            wakeTiles(held.field);
            if (compute_) listTiles(held.field);
            stepTiles(held);
            padAndSurvey(held);
            glFlush();
            stale_ = true;
        }
        glFinish();
        return gl::checkCommandsRan();
    }

    void wakeTiles(const Field& field) {
        const gl::Program& program = *rule_.wake;
        program.use();
        program.set("occupied", textures_.occupied, 0);
        program.set("size", field.size());
        program.set("reach", rule_.plan.reach);
        program.set("everywhere", !rule_.plan.skipsEmptySpace);
        canvas_.attach(textures_.awake);
        canvas_.cover(Rect::at({}, field.tiles()));
    }

    void listTiles(const Field& field) const {
        constexpr std::array<GLuint, 4> kNoGroups{0, 1, 1, 0};
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, tileList_.name());
        glBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, sizeof kNoGroups, kNoGroups.data());
        rule_.list->use();
        rule_.list->set("awake", textures_.awake, 0);
        glDispatchCompute(static_cast<GLuint>(ceilDiv(field.tiles().width, 8)),
                          static_cast<GLuint>(ceilDiv(field.tiles().height, 8)), 1);
        glMemoryBarrier(GL_COMMAND_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                        GL_BUFFER_UPDATE_BARRIER_BIT);
        glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, tileList_.name());
    }

    void stepTiles(const World& world) {
        const gl::Program& program = *rule_.step;
        program.use();
        setGrowth(program, world.rule);
        if (compute_) {
            // The step stores into the texels that the padding has just read.
            glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
            textures_.cells.bindImage(0, GL_WRITE_ONLY);
            textures_.padded.bindImage(1, GL_READ_ONLY);
            rule_.terms.bindImage(2, GL_READ_ONLY);
        } else {
            program.set("padded", textures_.padded, 0);
            program.set("terms", rule_.terms, 1);
        }
        Coord firstTerm = 0;
        for (int channel = 0; channel < world.rule.channels; ++channel) {
            const Coord terms = std::ranges::count(rule_.plan.terms, channel, &Plan::Term::target);
            program.set("channel", channel);
            program.set("termRange", Point{firstTerm, firstTerm + terms});
            firstTerm += terms;
            if (compute_)
                glDispatchComputeIndirect(0);
            else
                drawAwakeTiles(program, textures_.cells, channel, world, false);
        }
        if (compute_)
            glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT |
                            GL_TEXTURE_UPDATE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    }

    void padAndSurvey(const World& world) {
        const gl::Program& pad = *rule_.pad;
        pad.use();
        pad.set("cells", textures_.cells, 0);
        pad.set("size", world.field.size());
        pad.set("wraps", world.edges == Edges::Wrap);
        for (int channel = 0; channel < world.rule.channels; ++channel) {
            pad.set("channel", channel);
            drawAwakeTiles(pad, textures_.padded, channel, world, true);
        }
        rule_.survey->use();
        rule_.survey->set("padded", textures_.padded, 0);
        drawAwakeTiles(*rule_.survey, textures_.occupied, 0, world, true);
    }

    /// On a torus, a target that has the margin also gets all of it that is within reach.
    void drawAwakeTiles(const gl::Program& program, const gl::Texture& target, int layer,
                        const World& world, bool hasMargin) {
        const Size grid = world.field.tiles();
        const Rect covered = Rect{0, 0, grid.width * kTileSide, grid.height * kTileSide}.grown(
            hasMargin ? kTileSide : 0);
        program.set("awake", textures_.awake, 2);
        program.set("covered", glm::vec4{covered.x, covered.y, covered.width, covered.height});
        Coord quads = grid.width * grid.height;
        if (hasMargin && world.edges == Edges::Wrap) {
            const auto roundUp = [](Coord cells) {
                return ceilDiv(cells, kBlockSide) * kBlockSide;
            };
            const Size size = world.field.size();
            const Coord start = -roundUp(rule_.plan.reach);
            const Point inner{size.width / kBlockSide * kBlockSide,
                              size.height / kBlockSide * kBlockSide};
            const Point end{roundUp(size.width + rule_.plan.reach),
                            roundUp(size.height + rule_.plan.reach)};
            program.set("borders[0]", glm::vec4{start, start, end.x, 0});
            program.set("borders[1]", glm::vec4{start, inner.y, end.x, end.y});
            program.set("borders[2]", glm::vec4{start, 0, 0, inner.y});
            program.set("borders[3]", glm::vec4{inner.x, 0, end.x, inner.y});
            quads += 4;
        }
        canvas_.attach(target, layer);
        glBindVertexArray(noVertices_.name());
        glViewport(0, 0, static_cast<GLsizei>(target.size().width),
                   static_cast<GLsizei>(target.size().height));
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * quads));
    }

    /// For each tile, row by row.
    std::vector<char> readOccupiedTiles(Size grid) {
        const Rect blocks{kBlocksInTile, kBlocksInTile, grid.width * kBlocksInTile,
                          grid.height * kBlocksInTile};
        std::vector<std::uint8_t> occupied(blocks.width * blocks.height);
        canvas_.attach(textures_.occupied);
        canvas_.read(blocks, occupied.data());
        std::vector<char> tiles(grid.width * grid.height);
        for (Coord at = 0; at < std::ssize(occupied); ++at)
            if (occupied[at] != 0)
                tiles[at / blocks.width / kBlocksInTile * grid.width +
                      at % blocks.width / kBlocksInTile] = 1;
        return tiles;
    }

    void fetch(Field& field) override {
        if (!stale_) return;
        const Size grid = field.tiles();
        const std::vector<char> occupied = readOccupiedTiles(grid);
        Field fetched{field.size(), field.channels()};
        std::vector<float> cells;
        // Each read waits for the device, so tiles that are side by side share one.
        for (Coord at = 0, run = 0; at < std::ssize(occupied); at += std::max<Coord>(run, 1)) {
            const Point place{at % grid.width, at / grid.width};
            for (run = 0; place.x + run < grid.width && occupied[at + run] != 0;) ++run;
            const Rect region{place.x * kTileSide, place.y * kTileSide, run * kTileSide, kTileSide};
            cells.resize(region.width * region.height);
            for (int channel = 0; channel < field.channels() && run > 0; ++channel) {
                canvas_.attach(textures_.cells, channel);
                canvas_.read({region.x / 4, region.y, region.width / 4, region.height},
                             cells.data());
                fetched.write(channel, region, cells);
            }
        }
        field = std::move(fetched);
        stale_ = false;
    }

    gl::Device& device_;
    bool compute_;
    gl::Canvas canvas_;
    gl::VertexArray noVertices_ = gl::VertexArray::create();
    gl::Buffer tileList_;
    FieldTextures textures_;
    RulePrograms rule_;
    /// Whether the device has stepped since the cells were last read.
    bool stale_ = false;
};

}  // namespace

EnginePointer makeGpuEngine(gl::Device& device, bool compute) {
    return std::make_unique<GpuEngine>(device, compute);
}

}  // namespace vida::lenia
