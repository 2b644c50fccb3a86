#include "view/dive.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace vida::view {
namespace {

constexpr auto kCellsInSide = static_cast<double>(Dive::kSide);
/// In a block among the guns at the metapixel's top left. As that block's last cell, it has live
/// neighbours all round the corner that the next level heads for.
constexpr Point kTargetCell{223, 105};

Camera goneInto(Camera camera, Point cell) {
    camera.centre = Position{}.moved(camera.centre.from({cell}) * kCellsInSide);
    camera.pixelsPerCell /= kCellsInSide;
    return camera;
}

Camera goneOutOf(Camera camera, Point cell) {
    constexpr double kGreatestZoom = 1e12;
    camera.centre = Position{cell}.moved(camera.centre.from({}) / kCellsInSide);
    camera.pixelsPerCell = std::min(camera.pixelsPerCell * kCellsInSide, kGreatestZoom);
    return camera;
}

}  // namespace

Position Dive::targetIn(Point cell) {
    // The same cell of every level: a fraction whose digits, in base kSide, all agree.
    return {cell, glm::dvec2{kTargetCell.x, kTargetCell.y} / (kCellsInSide - 1)};
}

Dive Dive::into(const Camera& start, Point cell, double levels, double scale) {
    constexpr double kLevelsToTurn = 0.35;
    const glm::dvec2 aside = (start.pixelOf(targetIn(cell)) - start.middle()) *
                             (1 - glm::smoothstep(0.0, kLevelsToTurn, levels));
    const double excess =
        levels + std::log(start.pixelsPerCell / (kOpeningZoom * scale)) / std::log(kCellsInSide);
    const double opened = std::max(std::ceil(excess - 1e-9), 0.0);

    Dive dive{std::vector<Point>(static_cast<std::size_t>(opened), kTargetCell), start, scale};
    if (opened > 0) dive.path.front() = cell;
    dive.camera = start.showing(targetIn(opened > 0 ? kTargetCell : cell), start.middle() + aside,
                                start.pixelsPerCell * std::pow(kCellsInSide, levels - opened));
    return dive;
}

Dive Dive::settled() const {
    Dive dive = *this;
    const double opening = kOpeningZoom * scale;
    for (; dive.level() > 0 && dive.camera.pixelsPerCell * kCellsInSide <= opening;
         dive.path.pop_back())
        dive.camera = goneOutOf(dive.camera, dive.path.back());
    while (dive.camera.pixelsPerCell > opening) {
        dive.path.push_back(dive.camera.centre.cell);
        dive.camera = goneInto(dive.camera, dive.path.back());
    }
    return dive;
}

Camera Dive::seenFrom(const std::vector<Point>& other) const {
    const auto shared = static_cast<std::size_t>(
        std::mismatch(path.begin(), path.end(), other.begin(), other.end()).first - path.begin());
    Camera seen = camera;
    for (std::size_t at = path.size(); at > shared; --at) seen = goneOutOf(seen, path[at - 1]);
    for (std::size_t at = shared; at < other.size(); ++at) seen = goneInto(seen, other[at]);
    return seen;
}

}  // namespace vida::view
