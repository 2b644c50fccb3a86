#include "view/navigator.hpp"

#include <algorithm>
#include <cmath>

namespace vida::view {
namespace {

glm::dvec2 stageMiddle(const Rect& stage) {
    return Position::centreOf(stage).from({});
}

}  // namespace

void Navigator::setPicture(Size picture, const Rect& stage, double scale) {
    if (picture == now_.picture && stage == stage_ && scale == scale_) return;
    const bool resized = picture != now_.picture;
    now_.picture = goal_.picture = picture;
    stage_ = stage;
    scale_ = scale;
    if (fitted_.empty()) return;
    fit(fitted_);
    if (resized) arrive();
}

void Navigator::setWorld(const Rect& area, bool hexagonal) {
    if (area == world_ && hexagonal == now_.hexagonal) return;
    const bool showedAll = fitted_ == world_;
    const Position focus = goal_.positionAt(stageMiddle(stage_));
    const Rect fitted = fitted_;
    world_ = area;
    now_.hexagonal = goal_.hexagonal = hexagonal;
    flyTo(focus);
    if (!fitted.empty())
        fit(showedAll && area.width <= kCoordLimit && area.height <= kCoordLimit ? area : fitted);
    arrive();
}

void Navigator::aim(const Camera& goal) {
    // Some of the world stays in the picture: its centre may be at most this far from an edge.
    const glm::dvec2 slack = goal.middle() * 0.9 / goal.pixelsPerCell;
    const glm::dvec2 beforeFirst = Position{world_.corner()}.from(goal.centre) - slack;
    const glm::dvec2 pastLast = goal.centre.from({{world_.right(), world_.bottom()}}) - slack;
    goal_ = goal;
    goal_.centre = goal.centre.moved({std::max(beforeFirst.x, 0.0) - std::max(pastLast.x, 0.0),
                                      std::max(beforeFirst.y, 0.0) - std::max(pastLast.y, 0.0)});
    fitted_ = {};
}

void Navigator::zoomAt(glm::dvec2 pixel, double factor) {
    // Far enough out that the whole world takes up only a corner of the picture.
    const double farthest = goal_.fitting(world_, stage_, kClosestFit).pixelsPerCell / 8;
    const double zoom =
        std::clamp(goal_.pixelsPerCell * factor, std::min(farthest, goal_.pixelsPerCell),
                   std::max(kClosestZoom * scale_, goal_.pixelsPerCell));
    aim(now_.showing(now_.positionAt(pixel), pixel, zoom));
}

void Navigator::drag(glm::dvec2 pixels) {
    const Position before = goal_.centre;
    nudge(pixels * (goal_.pixelsPerCell / now_.pixelsPerCell));
    now_.centre = now_.centre.moved(goal_.centre.from(before));
}

void Navigator::nudge(glm::dvec2 pixels) {
    aim(goal_.showing(goal_.centre, goal_.middle() + pixels, goal_.pixelsPerCell));
}

void Navigator::flyTo(const Position& position, double zoom) {
    aim(goal_.showing(position, stageMiddle(stage_), zoom > 0 ? zoom : goal_.pixelsPerCell));
}

void Navigator::fit(const Rect& cells) {
    if (cells.empty()) return;
    goal_ =
        goal_.fitting(cells, stage_.grown(-static_cast<Coord>(16 * scale_)), kClosestFit * scale_);
    fitted_ = cells;
}

void Navigator::update(double seconds) {
    constexpr double kGlideSeconds = 0.07;
    if (!gliding()) return;
    const double share = 1 - std::exp(-seconds / kGlideSeconds);
    const double ratio = goal_.pixelsPerCell / now_.pixelsPerCell;
    const glm::dvec2 way = goal_.centre.from(now_.centre);
    if (std::abs(ratio - 1) < 1e-3 && std::hypot(way.x, way.y) * now_.pixelsPerCell < 0.25)
        return arrive();

    // The zoom changes by a steady factor. Moving the centre in proportion to the change in a
    // pixel's width keeps the point under the pointer exactly where it is.
    const double step = std::pow(ratio, share);
    const double travel = std::abs(ratio - 1) < 1e-6 ? share : (1 / step - 1) / (1 / ratio - 1);
    now_.centre = goal_.centre.moved(way * (travel - 1));
    now_.pixelsPerCell *= step;
}

}  // namespace vida::view
