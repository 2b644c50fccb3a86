#include "ui/show/show_overlays.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "gl/program.hpp"

namespace vida::ui {
namespace {

Coord captionPadding(Size picture) {
    return std::min(picture.width, picture.height) / 32 + 1;
}

Rect placedInPicture(Size size, show::Place place, Size picture, Coord margin) {
    const glm::dvec2 room{picture.width - size.width - 2 * margin,
                          picture.height - size.height - 2 * margin};
    const glm::dvec2 corner = room * shareOfRoom(place);
    return Rect::at({margin + std::lround(corner.x), margin + std::lround(corner.y)}, size);
}

/// Each pixel is the mean of those that it covers, with its colour multiplied by its opacity.
std::vector<glm::vec<4, std::uint8_t>> shrunkLogo(const show::Logo& logo, Size size) {
    std::vector<glm::vec4> sums(size.width * size.height, glm::vec4{0});
    std::vector<float> counts(sums.size());
    const std::uint8_t* pixel = logo.pixels.data();
    for (Coord y = 0; y < logo.size.height; ++y) {
        for (Coord x = 0; x < logo.size.width; ++x, pixel += 4) {
            const Coord index =
                y * size.height / logo.size.height * size.width + x * size.width / logo.size.width;
            sums[index] += glm::vec4{pixel[0], pixel[1], pixel[2], 255} * (pixel[3] / 255.0F);
            ++counts[index];
        }
    }
    std::vector<glm::vec<4, std::uint8_t>> texels;
    for (std::size_t i = 0; i < sums.size(); ++i)
        texels.emplace_back(glm::round(sums[i] / counts[i]));
    return texels;
}

}  // namespace

Status ShowOverlays::drawWords(const show::SessionStatus& frame, Point origin) {
    constexpr std::size_t kMostLabelsKept = 256;
    const bool resized = std::exchange(picture_, frame.camera.picture) != frame.camera.picture;
    if (resized) caption_ = {};
    if (resized || labelPlates_.size() > kMostLabelsKept) labelPlates_.clear();
    taken_.clear();
    if (frame.picture && frame.dive.level() == 0)
        VIDA_CHECK(scale_.draw(frame.camera, frame.picture->topology, frame.style, origin));
    if (frame.captionOpacity > 0) VIDA_CHECK(drawCaption(frame, origin));
    for (const show::ShownLabel& label : frame.labels) VIDA_CHECK(drawLabel(frame, label, origin));
    return {};
}

Status ShowOverlays::drawCaption(const show::SessionStatus& frame, Point origin) {
    if (caption_ != frame.caption) {
        VIDA_CHECK(captionPlate_.setLettering(setCaption(frame.caption, picture_)));
        caption_ = frame.caption;
    }
    const Coord padding = captionPadding(picture_);
    const Rect place = placedInPicture(captionPlate_.size(), caption_.place, picture_, 3 * padding);
    taken_.push_back(place.grown(padding));
    return captionPlate_.draw(place.corner() - origin, padding,
                              {frame.style.theme->outside, frame.textColour}, frame.captionOpacity);
}

Result<Plate*> ShowOverlays::plateFor(const std::string& words) {
    if (const auto kept = labelPlates_.find(words); kept != labelPlates_.end())
        return &kept->second;
    Plate plate{device_};
    VIDA_CHECK(plate.setLettering(setLabel(words, picture_)));
    return &labelPlates_.emplace(words, std::move(plate)).first->second;
}

Rect ShowOverlays::placeLabel(Size size, glm::dvec2 centre, double reach) const {
    const Rect picture = Rect::at({}, picture_);
    Rect best;
    Coord leastHidden = INT64_MAX;
    for (const glm::dvec2 way : {glm::dvec2{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        const glm::dvec2 corner = centre + way * (reach * std::sqrt(0.5)) +
                                  glm::min(way, 0.0) * glm::dvec2{size.width, size.height};
        const Rect place = Rect::at({std::lround(corner.x), std::lround(corner.y)}, size);
        const auto overlap = [&](const Rect& other) {
            const Rect both = place.intersection(other);
            return both.empty() ? 0 : both.width * both.height;
        };
        Coord hidden = size.width * size.height - overlap(picture);
        for (const Rect& other : taken_) hidden += overlap(other);
        if (hidden < leastHidden) best = place;
        leastHidden = std::min(leastHidden, hidden);
    }
    best.x = std::max<Coord>(std::min(best.x, picture.width - size.width), 0);
    best.y = std::max<Coord>(std::min(best.y, picture.height - size.height), 0);
    return best;
}

Status ShowOverlays::drawLabel(const show::SessionStatus& frame, const show::ShownLabel& label,
                               Point origin) {
    const double unit = std::max(letteringUnit(picture_), 0.4F);
    const glm::dvec2 centre{label.pixel.x, static_cast<double>(picture_.height) - label.pixel.y};
    // From afar a ring stays large enough to be found.
    const double radius =
        label.radiusPixels > 0 ? std::clamp(label.radiusPixels, 12 * unit, 1e5) : 2 * unit;
    const PlateColours colours{frame.style.theme->outside, label.colour.value_or(frame.textColour)};
    const Coord padding = std::lround(12 * unit);

    Plate* plate = nullptr;
    Rect place;
    glm::dvec2 from = centre + glm::dvec2{radius, 0};
    glm::dvec2 to = from;
    if (!label.text.empty()) {
        VIDA_TRY(plate, plateFor(label.text));
        const Size size = Rect::at({}, plate->size()).grown(padding).size();
        place = taken_.emplace_back(placeLabel(size, centre, radius + 36 * unit)).grown(-padding);
        to = glm::clamp(centre, glm::dvec2{place.x, place.y},
                        glm::dvec2{place.right(), place.bottom()});
        const double distance = glm::distance(centre, to);
        from = distance > radius ? glm::mix(centre, to, radius / distance) : to;
    }

    const glm::dvec2 shift{origin.x, origin.y};
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/mark.frag"}));
    program->use();
    program->set("centre", glm::vec2{centre - shift});
    program->set("lineFrom", glm::vec2{from - shift});
    program->set("lineTo", glm::vec2{to - shift});
    program->set("radius", static_cast<float>(radius));
    program->set("thickness", static_cast<float>(2.5 * unit));
    program->set("opacity", static_cast<float>(label.opacity));
    program->set("plateColour", view::toVector(colours.plate));
    program->set("inkColour", view::toVector(colours.ink));
    const Coord reach = std::lround(std::max(radius, glm::distance(centre, to)) + 5 * unit);
    const Rect near =
        Rect{std::lround(centre.x), std::lround(centre.y), 1, 1}.grown(reach).intersection(
            Rect::at({}, picture_));
    overlay(canvas_, Rect::at(near.corner() - origin, near.size()));
    if (plate == nullptr) return {};
    return plate->draw(place.corner() - origin, padding, colours, label.opacity);
}

Status ShowOverlays::drawLogo(const show::SessionStatus& frame, Point origin) {
    if (!frame.logo) return {};
    const show::Logo& logo = *frame.logo;
    const Size picture = frame.camera.picture;
    const double scale = std::min(logo.height * picture.height / logo.size.height,
                                  0.9 * picture.width / logo.size.width);
    const Size size{std::max<Coord>(std::lround(scale * logo.size.width), 1),
                    std::max<Coord>(std::lround(scale * logo.size.height), 1)};
    const Size texels{std::min(size.width, logo.size.width),
                      std::min(size.height, logo.size.height)};
    if (logo_ != frame.logo || logoTexture_.size() != texels) {
        VIDA_TRY(logoTexture_, gl::Texture::create(gl::kRgba8, texels));
        logoTexture_.upload(Rect::at({}, texels), shrunkLogo(logo, texels).data());
        logo_ = frame.logo;
    }
    const Point corner =
        placedInPicture(size, logo.place, picture, captionPadding(picture)).corner() - origin;
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/logo.frag"}));
    program->use();
    program->set("logo", logoTexture_, 0);
    program->set("corner", corner);
    program->set("size", Point{size.width, size.height});
    overlay(canvas_, Rect::at(corner, size));
    return {};
}

}  // namespace vida::ui
