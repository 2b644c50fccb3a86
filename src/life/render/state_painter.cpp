#include "life/render/state_painter.hpp"

#include "gl/program.hpp"

namespace vida::life {

Status StatePainter::paint(const Picture& part, const gl::Texture* colouring,
                           const view::Theme& theme, const Rect& blocks) {
    const Rect all = Rect::at({}, part.viewport.blocks);
    if (part.serial != uploadedSerial_) {
        static_assert(sizeof(StateBlock) == 4);
        VIDA_CHECK(uploaded_.reserve(gl::kRgba8, all.size()));
        uploaded_.upload(all, part.states.data());
        uploadedSerial_ = part.serial;
    }
    VIDA_CHECK(tints_.reserve(gl::kRgba8, all.size()));
    VIDA_CHECK(colours_.prepare(part.rule, theme));
    VIDA_TRY(
        const gl::SharedProgram program,
        device_.program({"colour/states.frag", colouring != nullptr ? "#define UNDER\n" : ""}));
    program->use();
    program->set("blocks", uploaded_, 0);
    if (colouring != nullptr) program->set("colouring", *colouring, 1);
    colours_.bind(*program, 2);
    program->set("deadColour", view::toLight(theme.dead));
    program->set("level", part.viewport.level);
    canvas_.attach(tints_);
    canvas_.cover(blocks);
    return {};
}

}  // namespace vida::life
