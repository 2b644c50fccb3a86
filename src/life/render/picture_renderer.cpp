#include "life/render/picture_renderer.hpp"

namespace vida::life {

Status PictureRenderer::drawCells(const Engine& engine, const view::Camera& camera,
                                  const view::Style& style, GLuint framebuffer) {
    VIDA_CHECK(field_.draw(engine, ++drawings_, camera, style, {framebuffer}, colours_.tinter()));
    return style.glow ? glow_.apply(framebuffer, camera.picture, *style.theme) : Status{};
}

Status PictureRenderer::drawFrame(const Engine& engine, const view::Camera& camera,
                                  const view::Style& style, GLuint framebuffer, double seconds) {
    VIDA_CHECK(drawCells(engine, camera, style, framebuffer));
    return style.flashGuard ? guard_.apply(framebuffer, camera.picture, seconds) : Status{};
}

Result<view::Image> PictureRenderer::drawStill(const Engine& engine, const view::Camera& camera,
                                               const view::Style& style) {
    gl::Texture padded;
    gl::Canvas canvas;
    return view::paintImage(
        device_, camera, [&](const view::Camera& tile, const view::Target& target) -> Status {
            if (!style.glow) return drawCells(engine, tile, style, target.framebuffer);
            // Cells just outside a tile glow into it.
            constexpr Coord kMargin = view::Glow::kReach;
            const auto [width, height] = tile.picture;
            const view::Camera wider = tile.cropped(Rect::at({}, tile.picture).grown(kMargin));
            VIDA_CHECK(padded.reserve(gl::kRgba8, wider.picture));
            canvas.attach(padded);
            VIDA_CHECK(drawCells(engine, wider, style, canvas.framebuffer()));
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
            glBlitFramebuffer(kMargin, kMargin, kMargin + width, kMargin + height, 0, 0, width,
                              height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
            return {};
        });
}

}  // namespace vida::life
