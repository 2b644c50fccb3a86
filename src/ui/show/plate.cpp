#include "ui/show/plate.hpp"

#include <algorithm>
#include <array>
#include <vector>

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

Status Plate::draw(Point corner, Coord padding, const PlateColours& colours, double opacity) {
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/caption.frag"}));
    program->use();
    program->set("letters", letters_, 0);
    program->set("corner", corner);
    program->set("padding", static_cast<float>(padding));
    program->set("opacity", static_cast<float>(opacity));
    program->set("plateOpacity", static_cast<float>(colours.plateOpacity));
    program->set("plateColour", view::toVector(colours.plate));
    program->set("inkColour", view::toVector(colours.ink));
    overlay(canvas_, Rect::at(corner, size()).grown(padding));
    return {};
}

Status drawOverImage(view::Image& image, const Rect& part,
                     const std::function<Status(Point origin)>& draw) {
    if (part.empty()) return {};
    const auto inImage = [&](Coord index) {
        const Coord row = image.size.height - 1 - part.y - index / part.width;
        return &image.bytes[3 * (row * image.size.width + part.x + index % part.width)];
    };
    std::vector<std::array<std::uint8_t, 4>> texels(part.width * part.height);
    for (Coord i = 0; i < std::ssize(texels); ++i) std::copy_n(inImage(i), 3, texels[i].data());

    const Rect all = Rect::at({}, part.size());
    VIDA_TRY(const gl::Texture texture, gl::Texture::create(gl::kRgba8, part.size()));
    texture.upload(all, texels.data());
    gl::Canvas canvas;
    canvas.attach(texture);
    VIDA_CHECK(draw(part.corner()));
    canvas.read(all, texels.data());
    for (Coord i = 0; i < std::ssize(texels); ++i) std::copy_n(texels[i].data(), 3, inImage(i));
    return {};
}

}  // namespace vida::ui
