#include "show/annotations.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace vida::show {
namespace {

constexpr double kUsualCaptionSeconds = 7;
constexpr double kWordsFadeSeconds = 0.5;

double opacityBetween(double start, double now, double end) {
    const double fade = std::min(kWordsFadeSeconds, (end - start) / 4);
    return fade > 0 ? glm::smoothstep(0.0, fade, std::min(now - start, end - now)) : 0;
}

/// What flies off one edge of a torus comes back at the other.
glm::dvec2 roundTorus(glm::dvec2 place, const life::Topology& topology) {
    if (topology.edges != life::Edges::Wrap || !topology.bounded()) return place;
    const Rect area = topology.area();
    const glm::dvec2 corner{area.x, area.y};
    return corner + glm::mod(place - corner, glm::dvec2{area.width, area.height});
}

}  // namespace

void Annotations::showCaption(const Caption& caption, double start, bool lasting) {
    caption_ = caption;
    captionStart_ = start;
    captionEnd_ = start + caption.seconds.value_or(lasting ? HUGE_VAL : kUsualCaptionSeconds);
}

void Annotations::pin(const Label& label, const PointOfInterest& subject, const Count& steps,
                      double start, bool inMove) {
    start += label.delay;
    pinned_.push_back({label, label.at ? PointOfInterest{*label.at + 0.5, label.drift} : subject,
                       steps, start, start + label.seconds.value_or(HUGE_VAL),
                       inMove && !label.seconds});
}

void Annotations::startDrifts(const Count& steps) {
    for (Pinned& each : pinned_)
        if (each.label.at) each.seenAt = steps;
}

void Annotations::endMove(double now) {
    for (Pinned& each : pinned_)
        if (each.endsWithMove) each.end = std::min(each.end, now + kWordsFadeSeconds);
    std::erase_if(pinned_, [now](const Pinned& each) { return each.end <= now; });
}

double Annotations::captionOpacity(double now) const {
    if (caption_.title.empty() && caption_.note.empty()) return 0;
    return opacityBetween(captionStart_, now, captionEnd_);
}

std::vector<ShownLabel> Annotations::labels(double now, const Count& steps, double partOfStep,
                                            const view::Camera& camera,
                                            const life::Topology& topology) const {
    const auto inPicture = [&](glm::dvec2 pixel) {
        const glm::dvec2 aside = glm::abs(pixel - camera.middle());
        return aside.x <= camera.middle().x && aside.y <= camera.middle().y;
    };
    const auto pixelOf = [&](glm::dvec2 place) {
        return camera.pixelOf(view::Position{}.moved(place));
    };
    std::vector<ShownLabel> shown;
    for (const Pinned& each : pinned_) {
        const double opacity = opacityBetween(each.start, now, each.end);
        const glm::dvec2 place =
            each.target.place + each.target.drift * ((steps - each.seenAt).toDouble() + partOfStep);
        glm::dvec2 pixel = pixelOf(place);
        if (!inPicture(pixel)) pixel = pixelOf(roundTorus(place, topology));
        if (opacity > 0 && inPicture(pixel))
            shown.push_back({each.label.text, pixel, each.label.radius * camera.pixelsPerCell,
                             opacity, each.label.colour});
    }
    return shown;
}

}  // namespace vida::show
