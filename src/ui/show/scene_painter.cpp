#include "ui/show/scene_painter.hpp"

#include <any>

#include "ecosystem/render/renderer.hpp"
#include "lenia/render/renderer.hpp"
#include "show/ecosystem_scene.hpp"

namespace vida::ui {
namespace {

class EcosystemScenePainter final : public ScenePainter {
public:
    explicit EcosystemScenePainter(gl::Device& device) : renderer_{device} {}

    Status draw(const show::SessionStatus& frame, GLuint framebuffer) override {
        const auto& now = std::any_cast<const show::EcosystemFrame&>(frame.otherPicture);
        return renderer_.draw(
            {.picture = now.picture,
             .colouring = ecosystem::CellColouring::suiting(now.picture->parameters),
             .lag = now.lag},
            frame.camera, frame.style, {framebuffer});
    }

private:
    ecosystem::Renderer renderer_;
};

std::unique_ptr<ScenePainter> makeEcosystemPainter(gl::Device& device) {
    return std::make_unique<EcosystemScenePainter>(device);
}

class LeniaScenePainter final : public ScenePainter {
public:
    explicit LeniaScenePainter(gl::Device& device) : renderer_{device} {}

    Status draw(const show::SessionStatus& frame, GLuint framebuffer) override {
        const auto& world =
            std::any_cast<const std::shared_ptr<const lenia::World>&>(frame.otherPicture);
        view::Camera camera = frame.camera;
        view::Style style = frame.style;
        style.grid = true;  // Without the dots, a followed creature would seem to stand still.
        if (world->edges == lenia::Edges::Wrap) {
            // The camera may follow a creature round and round the torus.
            const Rect area = lenia::areaOf(*world);
            const Point cell = camera.centre.cell - area.corner();
            camera.centre.cell =
                area.corner() + Point{floorMod(cell.x, area.width), floorMod(cell.y, area.height)};
            style.tiled = true;
        }
        return renderer_.draw(world, camera, style, {framebuffer});
    }

private:
    lenia::Renderer renderer_;
};

std::unique_ptr<ScenePainter> makeLeniaPainter(gl::Device& device) {
    return std::make_unique<LeniaScenePainter>(device);
}

constexpr ScenePainterKind kScenePainters[] = {
    {"ecosystem", makeEcosystemPainter, &Launch::ecosystemSave, ".eco"},
    {"weasel", makeWeaselPainter, &Launch::weaselTarget},
    {"lenia", makeLeniaPainter, &Launch::leniaSave, ".lenia"},
};

}  // namespace

Result<const ScenePainterKind*> findScenePainter(std::string_view name) {
    for (const ScenePainterKind& kind : kScenePainters)
        if (kind.name == name) return &kind;
    return fail("nothing can draw a scene of '{}'", name);
}

}  // namespace vida::ui
