#include "ui/show/projector.hpp"

#include "gl/program.hpp"
#include "ui/show/lettering.hpp"

namespace vida::ui {

render::Style Projector::style() const {
    const model::Scene& scene = player_.scene();
    return {.theme = render::findTheme(scene.theme).value_or(&render::themes().front()),
            .grid = scene.grid,
            .glow = scene.glow};
}

Result<render::Image> Projector::drawStill() {
    return studio_.drawStill(*player_.world().engine, player_.camera(), style());
}

Status Projector::draw(GLuint framebuffer, double seconds, bool allowGlow) {
    render::Style look = style();
    look.glow = look.glow && allowGlow;
    const model::Camera& camera = player_.camera();
    VIDA_CHECK(studio_.drawFrame(*player_.world().engine, camera, look, framebuffer, seconds));
    if (player_.captionOpacity() > 0) VIDA_CHECK(drawCaption(*look.theme));
    if (player_.brightness() >= 1) return {};

    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/veil.frag"}));
    program->use();
    program->set("opacity", static_cast<float>(1 - player_.brightness()));
    overlay(core::Rect::at({}, camera.picture));
    return {};
}

void Projector::overlay(const core::Rect& pixels) const {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    canvas_.cover(pixels);
    glDisable(GL_BLEND);
}

Status Projector::drawCaption(const render::Theme& theme) {
    const core::Size picture = player_.camera().picture;
    if (caption_ != player_.caption() || picture_ != picture) {
        const Lettering lettering = setCaption(player_.caption(), picture);
        VIDA_TRY(letters_, gl::Texture::create(gl::kR8, lettering.size));
        letters_.upload(core::Rect::at({}, lettering.size), lettering.coverage.data());
        caption_ = player_.caption();
        picture_ = picture;
    }
    const core::Coord padding = std::min(picture.width, picture.height) / 32 + 1;
    const core::Point corner{3 * padding, 3 * padding};
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/caption.frag"}));
    program->use();
    program->set("letters", letters_, 0);
    program->set("corner", corner);
    program->set("padding", static_cast<float>(padding));
    program->set("opacity", static_cast<float>(player_.captionOpacity()));
    program->set("plateColour", render::toVector(theme.outside));
    program->set("inkColour", render::toVector(theme.alive));
    overlay(core::Rect::at(corner, letters_.size()).grown(padding));
    return {};
}

}  // namespace vida::ui
