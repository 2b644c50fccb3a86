#include "view/navigator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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
    if (now_.tilted())
        now_.tilt = goal_.tilt = now_.tiltedBy(now_.tilt.angle, now_.tilt.orbit).tilt;
    settle();
    if (fitted_.empty()) return;
    fit(fitted_);
    if (resized) arrive();
}

void Navigator::setWorld(const Rect& area, bool hexagonal) {
    if (area == world_ && hexagonal == now_.hexagonal) return;
    leaveCells();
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

void Navigator::setFitArea(const Rect& pixels) {
    if (std::exchange(fitArea_, pixels) != pixels && !fitted_.empty()) fit(fitted_);
}

void Navigator::aim(const Camera& goal) {
    goal_ = goal;
    fitted_ = {};
    if (diving()) return;
    // Some of the world stays in the picture: its centre may be at most this far from an edge.
    const glm::dvec2 slack = goal.middle() * 0.9 / goal.pixelsPerCell;
    const glm::dvec2 beforeFirst = Position{world_.corner()}.from(goal.centre) - slack;
    const glm::dvec2 pastLast = goal.centre.from({{world_.right(), world_.bottom()}}) - slack;
    goal_.centre = goal.centre.moved({std::max(beforeFirst.x, 0.0) - std::max(pastLast.x, 0.0),
                                      std::max(beforeFirst.y, 0.0) - std::max(pastLast.y, 0.0)});
}

void Navigator::zoomAt(glm::dvec2 pixel, double factor) {
    // Far enough out that the whole world takes up only a corner of the picture.
    double farthest = goal_.flattened().fitting(world_, stage_, kClosestFit).pixelsPerCell / 8;
    double closest = kClosestZoom * scale_;
    // The notch that reaches the closest zoom stops there, so that nobody falls into a cell while
    // drawing. The next goes on, even if a slow frame has brought both at once.
    constexpr double kOneNotch = 1.31;
    const bool passes = goal_.pixelsPerCell >= closest * (1 - 1e-9) ||
                        goal_.pixelsPerCell * factor > closest * kOneNotch;
    if (passes && factor > 1 && !now_.tilted() && !diving())
        (mayDive_ ? opensCells_ : refused_) = true;
    // The goal stays within a level of the view, where their places can be told exactly.
    if (opensCells_) closest = now_.pixelsPerCell * Dive::kSide;
    if (diving()) farthest = now_.pixelsPerCell / Dive::kSide;
    const double zoom =
        std::clamp(goal_.pixelsPerCell * factor, std::min(farthest, goal_.pixelsPerCell),
                   std::max(closest, goal_.pixelsPerCell));
    aim(now_.showing(now_.positionAt(pixel), pixel, zoom));
}

void Navigator::drag(glm::dvec2 pixels) {
    const Position before = goal_.centre;
    nudge(pixels * (goal_.pixelsPerCell / now_.pixelsPerCell));
    now_.centre = now_.centre.moved(goal_.centre.from(before));
    settle();
}

void Navigator::nudge(glm::dvec2 pixels) {
    aim(goal_.showing(goal_.centre, goal_.middle() + pixels, goal_.pixelsPerCell));
}

void Navigator::flyTo(const Position& position, double zoom) {
    leaveCells();
    aim(goal_.showing(position, stageMiddle(stage_), zoom > 0 ? zoom : goal_.pixelsPerCell));
}

void Navigator::fit(const Rect& cells) {
    if (cells.empty()) return;
    leaveCells();
    const Rect room = fitArea_.empty() ? stage_.grown(-static_cast<Coord>(16 * scale_)) : fitArea_;
    goal_ = goal_.fitting(cells, room, kClosestFit * scale_);
    fitted_ = cells;
}

void Navigator::jumpTo(const Camera& camera) {
    leaveCells();
    goal_.centre = camera.centre;
    goal_.pixelsPerCell = camera.pixelsPerCell;
    now_ = goal_;
    fitted_ = {};
}

void Navigator::arrive() {
    if (turning()) turn(1);
    now_ = goal_;
    settle();
}

void Navigator::setTilted(bool tilted) {
    if (tilted) {
        surface();
        leaveCells();
    }
    tilted_ = tilted;
}

void Navigator::setAngles(double angle, double orbit) {
    angles_ = {std::clamp(angle, 0.0, Tilt::kSteepestAngle), std::remainder(orbit, 360)};
}

bool Navigator::turning() const {
    return tilted_ != now_.tilted() ||
           (tilted_ && (now_.tilt.angle != angles_.angle || now_.tilt.orbit != angles_.orbit));
}

void Navigator::turn(double share) {
    const Tilt wanted = tilted_ ? angles_ : Tilt{};
    const double tip = wanted.angle - now_.tilt.angle;
    const double swing = std::remainder(wanted.orbit - now_.tilt.orbit, 360);
    const bool arrives = std::hypot(tip, swing) * (1 - share) < 0.05;
    const Tilt next =
        !arrives
            ? now_.tiltedBy(now_.tilt.angle + share * tip, now_.tilt.orbit + share * swing).tilt
        : tilted_ ? now_.tiltedBy(wanted.angle, wanted.orbit).tilt
                  : Tilt{};
    for (Camera* each : {&now_, &goal_}) {
        const Position pivot = each->positionAt(stageMiddle(stage_));
        each->tilt = next;
        *each = each->showing(pivot, stageMiddle(stage_), each->pixelsPerCell);
    }
    if (!fitted_.empty()) fit(fitted_);
}

void Navigator::allowDiving(bool allowed) {
    mayDive_ = allowed;
    if (allowed || !opensCells_) return;
    surface();
    leaveCells();
}

void Navigator::diveTo(const Dive& dive) {
    if (!mayDive_) return;
    path_ = dive.path;
    now_ = goal_ = dive.camera.flattened();
    tilted_ = false;
    opensCells_ = true;
    fitted_ = {};
    settle();
}

void Navigator::surface() {
    if (!opensCells_) return;
    leaveCells();
    flyTo(now_.positionAt(stageMiddle(stage_)), kClosestFit * scale_);
    // The way out is seen too.
    opensCells_ = true;
    settle();
}

void Navigator::settle() {
    if (!opensCells_) return;
    const Dive settled = dive().settled();
    goal_ = Dive{path_, goal_}.seenFrom(settled.path);
    now_ = settled.camera;
    path_ = settled.path;
    outer_ = settled.seenFrom({});
    opensCells_ = diving() || goal_.pixelsPerCell > kClosestZoom * scale_;
}

void Navigator::leaveCells() {
    if (!std::exchange(opensCells_, false)) return;
    goal_ = Dive{path_, goal_}.seenFrom({});
    now_ = dive().seenFrom({});
    path_.clear();
    const double closest = kClosestZoom * scale_;
    now_.pixelsPerCell = std::min(now_.pixelsPerCell, closest * Dive::kSide);
    goal_.pixelsPerCell = std::min(goal_.pixelsPerCell, closest);
}

void Navigator::update(double seconds) {
    constexpr double kTurnSeconds = 0.11;
    if (turning()) turn(1 - std::exp(-seconds / kTurnSeconds));
    if (now_ != goal_) glide(seconds);
    settle();
}

void Navigator::glide(double seconds) {
    constexpr double kGlideSeconds = 0.07;
    const double share = 1 - std::exp(-seconds / kGlideSeconds);
    const double ratio = goal_.pixelsPerCell / now_.pixelsPerCell;
    const glm::dvec2 way = goal_.centre.from(now_.centre);
    if (std::abs(ratio - 1) < 1e-3 && std::hypot(way.x, way.y) * now_.pixelsPerCell < 0.25) {
        now_ = goal_;
        return;
    }

    // The zoom changes by a steady factor. Moving the centre in proportion to the change in a
    // pixel's width keeps the point under the pointer exactly where it is.
    const double step = std::pow(ratio, share);
    const double travel = std::abs(ratio - 1) < 1e-6 ? share : (1 / step - 1) / (1 / ratio - 1);
    now_.centre = goal_.centre.moved(way * (travel - 1));
    now_.pixelsPerCell *= step;
}

}  // namespace vida::view
