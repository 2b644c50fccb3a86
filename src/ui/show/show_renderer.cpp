#include "ui/show/show_renderer.hpp"

#include "gl/program.hpp"
#include "ui/show/lettering.hpp"

namespace vida::ui {

view::Style ShowRenderer::style() const {
    const show::Scene& scene = player_.scene();
    return {.theme = view::findTheme(scene.theme).value_or(&view::themes().front()),
            .grid = scene.grid,
            .glow = scene.glow};
}

Result<view::Image> ShowRenderer::drawStill() {
    return pictureRenderer_.drawStill(*player_.world().engine, player_.camera(), style());
}

Status ShowRenderer::draw(GLuint framebuffer, double seconds, bool allowGlow) {
    view::Style look = style();
    look.glow = look.glow && allowGlow;
    const view::Camera& camera = player_.camera();
    VIDA_CHECK(
        pictureRenderer_.drawFrame(*player_.world().engine, camera, look, framebuffer, seconds));
    if (player_.captionOpacity() > 0) VIDA_CHECK(drawCaption(*look.theme));
    if (player_.brightness() >= 1) return {};

    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/veil.frag"}));
    program->use();
    program->set("opacity", static_cast<float>(1 - player_.brightness()));
    overlay(Rect::at({}, camera.picture));
    return {};
}

void ShowRenderer::overlay(const Rect& pixels) const {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    canvas_.cover(pixels);
    glDisable(GL_BLEND);
}

Status ShowRenderer::drawCaption(const view::Theme& theme) {
    const Size picture = player_.camera().picture;
    if (caption_ != player_.caption() || picture_ != picture) {
        const Lettering lettering = setCaption(player_.caption(), picture);
        VIDA_TRY(letters_, gl::Texture::create(gl::kR8, lettering.size));
        letters_.upload(Rect::at({}, lettering.size), lettering.coverage.data());
        caption_ = player_.caption();
        picture_ = picture;
    }
    const Coord padding = std::min(picture.width, picture.height) / 32 + 1;
    const Point corner{3 * padding, 3 * padding};
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/caption.frag"}));
    program->use();
    program->set("letters", letters_, 0);
    program->set("corner", corner);
    program->set("padding", static_cast<float>(padding));
    program->set("opacity", static_cast<float>(player_.captionOpacity()));
    program->set("plateColour", view::toVector(theme.outside));
    program->set("inkColour", view::toVector(theme.alive));
    overlay(Rect::at(corner, letters_.size()).grown(padding));
    return {};
}

}  // namespace vida::ui
