#include "life/render/world_view.hpp"

#include <vector>

#include "life/picture/picture_maker.hpp"

namespace vida::life {

Status WorldView::draw(const Picture& picture, const view::Camera& camera, const view::Style& style,
                       const view::Target& target) {
    // A picture follows a change of view by a frame or two, in which the camera has hardly tipped.
    VIDA_CHECK(camera.tilted() && picture.past.known > 0
                   ? depth_.draw(picture, camera, style, target)
                   : flat_.draw(picture, camera.flattened(), style, target));
    return style.glow ? glow_.apply(target.framebuffer, camera.picture, *style.theme) : Status{};
}

Status WorldView::drawFrame(const Picture& picture, const view::Camera& camera,
                            const view::Style& style, GLuint framebuffer, double seconds) {
    VIDA_CHECK(draw(picture, camera, style, {framebuffer}));
    return style.flashGuard ? guard_.apply(framebuffer, camera.picture, seconds) : Status{};
}

Result<view::Image> paintStill(gl::Device& device, Engine& engine, const view::Camera& camera,
                               const view::Style& style) {
    PictureMaker maker;
    WorldView worldView{device};
    worldView.takeTime();
    const auto pictureOf = [&](const view::Camera& part) {
        return maker.make(engine,
                          {.camera = part, .colouring = style.colouring, .tiled = style.tiled});
    };
    if (const std::vector<Rect> pieces = view::piecesOf(device, camera.picture);
        pieces.size() > 1 && !camera.tilted()) {
        for (const Rect& piece : pieces) {
            VIDA_TRY(const SharedPicture picture, pictureOf(camera.cropped(piece)));
            VIDA_CHECK(worldView.meterPiece(*picture, style));
        }
    }
    const auto paint = [&](const view::Camera& part, const view::Target& target) -> Status {
        VIDA_TRY(const SharedPicture picture, pictureOf(part));
        return worldView.draw(*picture, part, style, target);
    };
    if (!style.glow) return view::paintImage(device, camera, paint);

    gl::Texture padded;
    gl::Canvas canvas;
    return view::paintImage(
        device, camera, [&](const view::Camera& part, const view::Target& target) -> Status {
            // Cells just outside a part glow into it.
            constexpr Coord kMargin = view::Glow::kReach;
            const auto [width, height] = part.picture;
            const view::Camera wider = part.cropped(Rect::at({}, part.picture).grown(kMargin));
            VIDA_CHECK(padded.reserve(gl::kRgba8, wider.picture));
            canvas.attach(padded);
            VIDA_CHECK(paint(wider, {canvas.framebuffer()}));
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
            glBlitFramebuffer(kMargin, kMargin, kMargin + width, kMargin + height, 0, 0, width,
                              height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
            return {};
        });
}

}  // namespace vida::life
