#include "ui/show/show_renderer.hpp"

#include <cmath>

#include "gl/program.hpp"

namespace vida::ui {

Status ShowRenderer::draw(const show::SessionStatus& frame, GLuint framebuffer, double seconds,
                          bool allowGlow) {
    view::Style look = frame.style;
    look.glow = look.glow && allowGlow;
    const view::Camera& camera = frame.camera;
    if (!frame.otherKind.empty()) {
        VIDA_CHECK(drawOtherWorld(frame, framebuffer));
    } else {
        if (!life::NestedPainter::covers(frame.nested, frame.dive))
            VIDA_CHECK(view_.drawFrame(*frame.picture, camera, look, framebuffer, seconds));
        VIDA_CHECK(nested_.draw(frame.nested, frame.dive, look, {framebuffer}));
    }
    VIDA_CHECK(overlays_.drawWords(frame));
    if (frame.brightness < 1) {
        VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/veil.frag"}));
        program->use();
        program->set("opacity", static_cast<float>(1 - frame.brightness));
        overlay(canvas_, Rect::at({}, camera.picture));
    }
    return overlays_.drawLogo(frame);
}

Status ShowRenderer::drawOtherWorld(const show::SessionStatus& frame, GLuint framebuffer) {
    std::unique_ptr<ScenePainter>& painter = painters_[frame.otherKind];
    if (!painter) {
        VIDA_TRY(const ScenePainterKind* kind, findScenePainter(frame.otherKind));
        painter = kind->make(device_);
    }
    return painter->draw(frame, framebuffer);
}

Result<view::Image> paintShowStill(gl::Device& device, show::Session& session) {
    const show::Player& player = session.player();
    // Plain Life can be painted in pieces, and so at sizes that no framebuffer has.
    const bool inPieces = player.otherWorld() == nullptr && player.dive().level() == 0;
    if (!inPieces) VIDA_CHECK(session.makePicture());
    show::SessionStatus frame = session.status();
    frame.brightness = 1;
    frame.captionOpacity = std::ceil(frame.captionOpacity);
    for (show::ShownLabel& label : frame.labels) label.opacity = 1;

    if (!inPieces) {
        VIDA_TRY(const gl::Texture texture, gl::Texture::create(gl::kRgba8, frame.camera.picture));
        gl::Canvas canvas;
        canvas.attach(texture);
        VIDA_CHECK(ShowRenderer(device, view::Pace::Recorded).draw(frame, canvas.framebuffer(), 0));
        return view::readFramebuffer(frame.camera.picture);
    }
    life::Engine& engine = *player.world().engine;
    VIDA_TRY(view::Image image, life::paintStill(device, engine, frame.camera, frame.style));
    VIDA_CHECK(ScalePlate{device}.stamp(image, frame.camera, engine.topology(), frame.style));
    frame.style.scaleBar = false;
    ShowOverlays overlays{device};
    for (const Rect& piece : view::piecesOf(device, image.size)) {
        VIDA_CHECK(drawOverImage(image, piece, [&](Point origin) {
            return overlays.drawWords(frame, origin).and_then([&] {
                return overlays.drawLogo(frame, origin);
            });
        }));
    }
    return image;
}

}  // namespace vida::ui
