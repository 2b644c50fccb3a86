#include "ui/show/plate.hpp"

#include "gl/program.hpp"

namespace vida::ui {

void overlay(const gl::Canvas& canvas, const Rect& pixels) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    canvas.cover(pixels);
    glDisable(GL_BLEND);
}

Status Plate::setLettering(const Lettering& lettering) {
    VIDA_TRY(letters_, gl::Texture::create(gl::kR8, lettering.size));
    letters_.upload(Rect::at({}, lettering.size), lettering.coverage.data());
    return {};
}

Status Plate::draw(Point corner, Coord padding, const view::Theme& theme, double opacity) {
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/caption.frag"}));
    program->use();
    program->set("letters", letters_, 0);
    program->set("corner", corner);
    program->set("padding", static_cast<float>(padding));
    program->set("opacity", static_cast<float>(opacity));
    program->set("plateColour", view::toVector(theme.outside));
    program->set("inkColour", view::toVector(theme.alive));
    overlay(canvas_, Rect::at(corner, size()).grown(padding));
    return {};
}

}  // namespace vida::ui
