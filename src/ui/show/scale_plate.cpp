#include "ui/show/scale_plate.hpp"

#include <algorithm>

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
                        const view::Style& style, Point origin) {
    if (!showsScale(camera, style)) return {};
    VIDA_TRY(const Rect place, letter(camera, topology, style));
    return plate_.draw(place.corner() - origin, scalePadding(camera.picture),
                       {style.theme->outside, style.theme->alive});
}

Status ScalePlate::stamp(view::Image& image, const view::Camera& camera,
                         const life::Topology& topology, const view::Style& style) {
    if (!showsScale(camera, style)) return {};
    VIDA_TRY(const Rect place, letter(camera, topology, style));
    const Coord padding = scalePadding(image.size);
    return drawOverImage(image, place.grown(padding).intersection(Rect::at({}, image.size)),
                         [&](Point origin) { return draw(camera, topology, style, origin); });
}

}  // namespace vida::ui
