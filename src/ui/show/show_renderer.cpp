#include "ui/show/show_renderer.hpp"

#include "gl/program.hpp"
#include "ui/show/lettering.hpp"

namespace vida::ui {

Status ShowRenderer::draw(const show::SessionStatus& frame, GLuint framebuffer, double seconds,
                          bool allowGlow) {
    view::Style look = frame.style;
    look.glow = look.glow && allowGlow;
    const view::Camera& camera = frame.camera;
    VIDA_CHECK(view_.drawFrame(*frame.picture, camera, look, framebuffer, seconds));
    if (frame.captionOpacity > 0) VIDA_CHECK(drawCaption(frame));
    if (frame.brightness >= 1) return {};

    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/veil.frag"}));
    program->use();
    program->set("opacity", static_cast<float>(1 - frame.brightness));
    overlay(Rect::at({}, camera.picture));
    return {};
}

void ShowRenderer::overlay(const Rect& pixels) const {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    canvas_.cover(pixels);
    glDisable(GL_BLEND);
}

Status ShowRenderer::drawCaption(const show::SessionStatus& frame) {
    const view::Theme& theme = *frame.style.theme;
    const Size picture = frame.camera.picture;
    if (caption_ != frame.caption || picture_ != picture) {
        const Lettering lettering = setCaption(frame.caption, picture);
        VIDA_TRY(letters_, gl::Texture::create(gl::kR8, lettering.size));
        letters_.upload(Rect::at({}, lettering.size), lettering.coverage.data());
        caption_ = frame.caption;
        picture_ = picture;
    }
    const Coord padding = std::min(picture.width, picture.height) / 32 + 1;
    const Point corner{3 * padding, 3 * padding};
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/caption.frag"}));
    program->use();
    program->set("letters", letters_, 0);
    program->set("corner", corner);
    program->set("padding", static_cast<float>(padding));
    program->set("opacity", static_cast<float>(frame.captionOpacity));
    program->set("plateColour", view::toVector(theme.outside));
    program->set("inkColour", view::toVector(theme.alive));
    overlay(Rect::at(corner, letters_.size()).grown(padding));
    return {};
}

}  // namespace vida::ui
