#include "ui/show/scale_plate.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "life/picture/viewports.hpp"

namespace vida::ui {
namespace {

Coord scalePadding(Size picture) {
    return std::min(picture.width, picture.height) / 48 + 2;
}

bool showsScale(const view::Camera& camera, const view::Style& style) {
    return style.scaleBar && !camera.tilted();
}

}  // namespace

Result<Rect> ScalePlate::letter(const view::Camera& camera, const life::Topology& topology,
                                const view::Style& style) {
    const Size picture = camera.picture;
    const Rect area = life::areaShown(topology, style.tiled);
    if (camera != camera_ || area != area_) {
        VIDA_CHECK(plate_.setLettering(setScaleBar(
            view::scaleBarFor(camera, Rect::at({}, picture), area, longestScaleBar(picture)),
            picture)));
        camera_ = camera;
        area_ = area;
    }
    const Coord margin = 2 * scalePadding(picture);
    return Rect::at({picture.width - margin - plate_.size().width, margin}, plate_.size());
}

Status ScalePlate::draw(const view::Camera& camera, const life::Topology& topology,
                        const view::Style& style) {
    if (!showsScale(camera, style)) return {};
    VIDA_TRY(const Rect place, letter(camera, topology, style));
    return plate_.draw(place.corner(), scalePadding(camera.picture), *style.theme);
}

Status ScalePlate::stamp(view::Image& image, const view::Camera& camera,
                         const life::Topology& topology, const view::Style& style) {
    if (!showsScale(camera, style)) return {};
    VIDA_TRY(const Rect place, letter(camera, topology, style));
    const Coord padding = scalePadding(image.size);
    const Rect part = place.grown(padding).intersection(Rect::at({}, image.size));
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
    VIDA_CHECK(plate_.draw(place.corner() - part.corner(), padding, *style.theme));
    canvas.read(all, texels.data());
    for (Coord i = 0; i < std::ssize(texels); ++i) std::copy_n(texels[i].data(), 3, inImage(i));
    return {};
}

}  // namespace vida::ui
