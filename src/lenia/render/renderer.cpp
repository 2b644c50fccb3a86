#include "lenia/render/renderer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "gl/program.hpp"

namespace vida::lenia {
namespace {

constexpr gl::Format kOneChannel{GL_R32F, GL_RED, GL_FLOAT, true};
constexpr gl::Format kFourChannels{GL_RGBA16F, GL_RGBA, GL_FLOAT, true};
/// A tiled torus repeats this often each way, however far out the camera is.
constexpr Coord kMostRepeats = 12;
/// What a software driver can blur in a few milliseconds.
constexpr Coord kMostSoftwareTexels = 400'000;
constexpr double kClosestDotPixels = 44;

void clearTexture(gl::Canvas& canvas, const gl::Texture& texture, Size size) {
    canvas.attach(texture);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, static_cast<GLsizei>(size.width), static_cast<GLsizei>(size.height));
    const std::array<float, 4> nothing{};
    glClearBufferfv(GL_COLOR, 0, nothing.data());
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace

view::Colour channelColour(const view::Theme& theme, int channel) {
    return std::array{theme.ages[1], theme.ages[3], theme.ages[2], theme.ages[0]}[channel];
}

/// One drawing. Places are in cells from the field's corner.
struct Renderer::Frame {
    const std::shared_ptr<const World>& world;
    const view::Camera& camera;
    const view::Style& style;
    const view::Target& target;

    [[nodiscard]] Rect viewport() const { return Rect::at(target.corner, camera.picture); }
    /// The cells that are drawn if they are in view.
    [[nodiscard]] Rect shown() const {
        const Size size = world->field.size();
        const Coord repeats = style.tiled && world->edges == Edges::Wrap ? kMostRepeats : 0;
        return {-repeats * size.width, -repeats * size.height, (2 * repeats + 1) * size.width,
                (2 * repeats + 1) * size.height};
    }
    [[nodiscard]] Rect seen() const {
        return camera.visibleCells().from(areaOf(*world).corner()).intersection(shown());
    }
    /// The place at the framebuffer's origin, which is at its bottom left.
    [[nodiscard]] glm::dvec2 origin() const {
        return camera.positionAt({-target.corner.x, target.corner.y + camera.picture.height})
            .from({areaOf(*world).corner()});
    }
    /// Those of the framebuffer that show these cells.
    [[nodiscard]] Rect pixelsOf(const Rect& cells) const {
        const glm::dvec2 start = origin();
        const auto pixel = [&](Coord x, Coord y) {
            const auto along = [&](double way) {
                return std::llround(std::clamp(way * camera.pixelsPerCell, -1e9, 1e9));
            };
            return Point{along(static_cast<double>(x) - start.x),
                         along(start.y - static_cast<double>(y))};
        };
        const Point first = pixel(cells.x, cells.bottom());
        const Point last = pixel(cells.right(), cells.y);
        return Rect::at(first, {last.x - first.x, last.y - first.y}).intersection(viewport());
    }
};

Status Renderer::draw(const std::shared_ptr<const World>& world, const view::Camera& camera,
                      const view::Style& style, const view::Target& target) {
    const Frame frame{world, camera, style, target};
    const Rect ground = frame.pixelsOf(frame.shown());
    const bool inView = !ground.empty() && !frame.seen().empty();
    if (inView) {
        if (const Contents wanted = contentsFor(frame); wanted != contents_) {
            contents_ = {};
            VIDA_CHECK(upload(wanted));
            VIDA_CHECK(blur("#define ROWS\n", cells_, rows_, wanted));
            VIDA_CHECK(blur("", rows_, shape_, wanted));
            contents_ = wanted;
        }
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    if (ground != frame.viewport()) view::clearTo(style.theme->outside, frame.viewport());
    if (!inView) return {};
    view::clearTo(style.theme->dead, ground);

    glEnable(GL_SCISSOR_TEST);  // clearTo left the ground as its box.
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    Status drawn = style.grid ? drawDots(frame) : Status{};
    if (drawn) drawn = drawGlow(frame);
    if (drawn) drawn = drawBody(frame);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    return drawn;
}

Renderer::Contents Renderer::contentsFor(const Frame& frame) const {
    const Rect seen = frame.seen();
    // A texel is at least a pixel wide, or it would shimmer.
    auto side = static_cast<Coord>(std::bit_ceil(static_cast<std::uint64_t>(
        std::ceil(std::min<double>(1 / frame.camera.pixelsPerCell, kMaxSide)))));
    if (device_.capabilities().software &&
        static_cast<double>(side) * frame.camera.pixelsPerCell < 1.5 &&
        VisibleCells::countWithin(*frame.world, seen) >
            kMostSoftwareTexels * side * side * frame.world->field.channels())
        side *= 2;
    const Coord reach = std::clamp<Coord>(std::llround(frame.world->rule.radius) / side, 4, 24);
    const Point first{floorDiv(seen.x, side), floorDiv(seen.y, side)};
    const Rect area = Rect::at(first, {seen.width / side + 2, seen.height / side + 2});
    // Matter just out of view glows into it.
    return {frame.world, area.grown(reach + 2), side, reach};
}

Status Renderer::upload(const Contents& wanted) {
    visible_.gather(*wanted.world, wanted.area, wanted.cellsPerTexel, wanted.reach + 2);
    const int floats = visible_.floatsPerTexel();
    const gl::Format& format = floats == 1 ? kOneChannel : kFourChannels;
    if (cells_.format().internal != format.internal) cells_ = {};
    VIDA_CHECK(cells_.reserve(format, wanted.area.size()));
    clearTexture(canvas_, cells_, wanted.area.size());
    for (const Rect& patch : visible_.patches())
        cells_.upload(patch, &visible_.texels()[(patch.y * wanted.area.width + patch.x) * floats],
                      0, wanted.area.width);
    return {};
}

Status Renderer::blur(const char* prelude, const gl::Texture& from, gl::Texture& to,
                      const Contents& wanted) {
    VIDA_TRY(const gl::SharedProgram program, device_.program({"lenia/shape.frag", prelude}));
    VIDA_CHECK(to.reserve(kFourChannels, wanted.area.size()));
    clearTexture(canvas_, to, wanted.area.size());
    program->use();
    program->set("source", from, 0);
    program->set("channels", visible_.floatsPerTexel() == 1 ? glm::vec4{1, 0, 0, 0} : glm::vec4{1});
    program->set("used", wanted.area.size());
    program->set("reach", static_cast<int>(wanted.reach));
    for (const Rect& patch : visible_.patches()) canvas_.cover(patch);
    return {};
}

Status Renderer::drawDots(const Frame& frame) {
    VIDA_TRY(const gl::SharedProgram program,
             device_.program({"lenia/dots.frag", "", "lenia/dots.vert"}));
    const double zoom = frame.camera.pixelsPerCell;
    const double level = std::log2(kClosestDotPixels / zoom);
    // In cells. A torus holds a whole number of coarse spaces, so that the dots join up round it.
    const glm::dvec2 size{frame.world->field.size().width, frame.world->field.size().height};
    const glm::dvec2 coarse = size / glm::max(glm::round(size / 32.0), 1.0);
    const glm::dvec2 spacing = coarse * std::exp2(std::ceil(level)) / 32.0;
    const Rect viewport = frame.viewport();
    const glm::dvec2 corner = frame.origin() + glm::dvec2{viewport.x, -viewport.bottom()} / zoom;
    // It starts at an even dot, since the odd ones fade as the camera draws back.
    const glm::dvec2 first = glm::floor(corner / (2.0 * spacing)) * 2.0 * spacing;
    const glm::dvec2 picture{viewport.width, viewport.height};
    const glm::ivec2 count{picture / (spacing * zoom) + 4.0};
    program->use();
    program->set("picture", glm::vec2{picture});
    program->set("first", glm::vec2{(first - corner) * zoom});
    program->set("spacing", glm::vec2{spacing * zoom});
    program->set("columns", count.x);
    program->set("oddShare", static_cast<float>(std::ceil(level) - level));
    const view::Theme& theme = *frame.style.theme;
    program->set("colour",
                 glm::mix(view::toVector(theme.grid), view::toVector(theme.alive), 0.12F));
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3 * count.x * count.y);
    return {};
}

Status Renderer::drawGlow(const Frame& frame) {
    const view::Theme& theme = *frame.style.theme;
    VIDA_TRY(const gl::SharedProgram program, device_.program({"lenia/glow.frag"}));
    program->use();
    // It adds light to a dark ground, and tints a pale one.
    const glm::vec3 colour = view::toVector(theme.sparse);
    program->set("colour",
                 theme.light() ? 0.6F * glm::vec4{colour, 1} : 1.3F * glm::vec4{colour, 0});
    shade(frame, *program, visible_.patches());
    return {};
}

Status Renderer::drawBody(const Frame& frame) {
    const view::Theme& theme = *frame.style.theme;
    const bool close =
        frame.camera.pixelsPerCell * static_cast<double>(contents_.cellsPerTexel) > 2.5;
    std::string prelude = close ? "#define CUBIC\n" : "";
    if (visible_.floatsPerTexel() > 1) prelude += "#define CHANNELS\n";
    if (theme.light()) prelude += "#define LIGHT\n";
    VIDA_TRY(const gl::SharedProgram program, device_.program({"lenia/body.frag", prelude}));
    program->use();
    program->set("cells", cells_, 1);
    program->set("thinColour", view::toVector(theme.light() ? theme.ages[1] : theme.ages[2]));
    program->set("sparseColour", view::toVector(theme.sparse));
    program->set("denseColour", view::toVector(theme.dense));
    program->set("coreColour", view::toVector(theme.alive));
    for (int channel = 0; channel < kMaxChannels; ++channel)
        program->set(fmt::format("channelColours[{}]", channel).c_str(),
                     view::toVector(channelColour(theme, channel)));
    shade(frame, *program, visible_.bodies());
    return {};
}

void Renderer::shade(const Frame& frame, const gl::Program& program,
                     const std::vector<Rect>& texels) const {
    const Coord side = contents_.cellsPerTexel;
    const auto cells = static_cast<double>(side);
    const Rect& area = contents_.area;
    program.set("shape", shape_, 0);
    program.set("texelAtOrigin", glm::vec2{frame.origin() / cells - glm::dvec2{area.x, area.y}});
    program.set("pixelsPerTexel", static_cast<float>(frame.camera.pixelsPerCell * cells));
    program.set("radius", static_cast<float>(frame.world->rule.radius / cells));
    for (const Rect& each : texels) {
        const Rect pixels = frame.pixelsOf({(area.x + each.x) * side, (area.y + each.y) * side,
                                            each.width * side, each.height * side});
        if (!pixels.empty()) canvas_.cover(pixels);
    }
}

}  // namespace vida::lenia
