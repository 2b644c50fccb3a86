#include "ui/show/show_renderer.hpp"

#include "gl/program.hpp"
#include "ui/show/lettering.hpp"

namespace vida::ui {

Status ShowRenderer::draw(const show::SessionStatus& frame, GLuint framebuffer, double seconds,
                          bool allowGlow) {
    view::Style look = frame.style;
    look.glow = look.glow && allowGlow;
    const view::Camera& camera = frame.camera;
    if (!life::NestedPainter::covers(frame.nested, frame.dive))
        VIDA_CHECK(view_.drawFrame(*frame.picture, camera, look, framebuffer, seconds));
    VIDA_CHECK(nested_.draw(frame.nested, frame.dive, look, {framebuffer}));
    if (frame.dive.level() == 0) VIDA_CHECK(scale_.draw(camera, frame.picture->topology, look));
    if (frame.captionOpacity > 0) VIDA_CHECK(drawCaption(frame));
    if (frame.brightness >= 1) return {};

    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/veil.frag"}));
    program->use();
    program->set("opacity", static_cast<float>(1 - frame.brightness));
    overlay(canvas_, Rect::at({}, camera.picture));
    return {};
}

Status ShowRenderer::drawCaption(const show::SessionStatus& frame) {
    const Size picture = frame.camera.picture;
    if (caption_ != frame.caption || picture_ != picture) {
        VIDA_CHECK(plate_.setLettering(setCaption(frame.caption, picture)));
        caption_ = frame.caption;
        picture_ = picture;
    }
    const Coord padding = std::min(picture.width, picture.height) / 32 + 1;
    return plate_.draw({3 * padding, 3 * padding}, padding, *frame.style.theme,
                       frame.captionOpacity);
}

}  // namespace vida::ui
