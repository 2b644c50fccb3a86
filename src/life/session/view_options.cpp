#include "life/session/view_options.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "life/rules/neighbourhood.hpp"

namespace vida::life {

Result<ViewKind> parseViewKind(std::string_view name) {
    const auto found = std::ranges::find(kViewNames, lowered(name));
    if (found == kViewNames.end())
        return fail("'{}' is not a view; use flat, depth or nested", printable(name));
    return static_cast<ViewKind>(found - kViewNames.begin());
}

Rect boundsWithinReach(const Engine& engine) {
    if (const Result<Rect> exact = engine.bounds()) return *exact;
    // Each round shades the box in some 64 blocks a side, and keeps those that hold cells.
    Rect box = engine.topology().area();
    for (Rect searched; !box.empty() && box != searched;) {
        searched = box;
        const auto side = static_cast<std::uint64_t>(std::max(box.width, box.height));
        const int level = std::max(static_cast<int>(std::bit_width(side - 1)) - 6, 0);
        const Point first{box.x >> level, box.y >> level};
        const Size blocks{((box.right() - 1) >> level) - first.x + 1,
                          ((box.bottom() - 1) >> level) - first.y + 1};
        std::vector<Shade> shades(blocks.width * blocks.height);
        engine.shade({{first.x << level, first.y << level}, blocks, level}, shades);
        Rect alive;
        for (Coord i = 0; i < std::ssize(shades); ++i)
            if (shades[i] != 0)
                alive = alive.hull({first.x + i % blocks.width, first.y + i / blocks.width, 1, 1});
        box = Rect{alive.x << level, alive.y << level, alive.width << level, alive.height << level}
                  .intersection(searched);
    }
    return box;
}

Rect cellsToFit(const Engine& engine) {
    return cellsToFit(engine.topology(), boundsWithinReach(engine));
}

Rect cellsToFit(const Topology& topology, const Rect& box) {
    const Rect area = topology.area();
    if (box.empty()) return topology.bounded() ? area : Rect::centred({64, 64}).intersection(area);
    if (topology.bounded() && (box.width > area.width / 2 || box.height > area.height / 2))
        return area;
    return box.grown(std::max(box.width, box.height) / 16 + 2).intersection(area);
}

bool isHexagonal(const Rule& rule) {
    return tilingOf(rule) == Tiling::Hexagons;
}

view::Camera cameraFor(const ViewOptions& options, const Engine& engine, Size picture) {
    view::Camera camera{.picture = picture, .hexagonal = isHexagonal(engine.rule())};
    if (options.kind == ViewKind::Depth)
        camera = camera.tiltedBy(options.tilt.value_or(view::Tilt::kUsualAngle),
                                 options.orbit.value_or(view::Tilt::kUsualOrbit));
    camera = camera.fitting(cellsToFit(engine), Rect::at({}, picture), HUGE_VAL);
    if (options.zoom) camera.pixelsPerCell = *options.zoom;
    if (options.centre) camera.centre = {*options.centre, {0.5, 0.5}};
    if (camera.tilted()) {
        if (!options.zoom && !options.centre) return camera;
        // The past hangs below the cells, so they go above the middle.
        const double lift = std::min(0.3 * camera.pastDepth(), 0.35 * camera.middle().y);
        return camera.showing(
            options.centre ? camera.centre : view::Position::centreOf(cellsToFit(engine)),
            camera.middle() - glm::dvec2{0, lift * camera.tilt.angle / 90}, camera.pixelsPerCell);
    }
    if (options.kind == ViewKind::Nested && camera.pixelsPerCell > view::Dive::kOpeningZoom)
        return camera;
    // At a whole zoom, cells that start on a pixel's edge are sharp.
    if (options.zoom && !camera.hexagonal) {
        const glm::dvec2 corner = camera.pixelOf({camera.centre.cell});
        camera = camera.showing({camera.centre.cell}, {std::floor(corner.x), std::floor(corner.y)},
                                camera.pixelsPerCell);
    }
    return camera;
}

void takeKindOfView(ViewOptions& options, const view::Dive& dive) {
    const view::Camera& camera = dive.camera;
    if (camera.tilted()) {
        options.kind = ViewKind::Depth;
        options.tilt = camera.tilt.angle;
        options.orbit = camera.tilt.orbit;
    } else if (dive.level() > 0) {
        options.kind = ViewKind::Nested;
        options.zoom =
            std::min(camera.pixelsPerCell * std::pow(view::Dive::kSide, dive.level()), 1e300);
    }
}

view::Dive diveFor(const view::Camera& camera, double scale) {
    view::Camera start = camera;
    start.pixelsPerCell = view::Dive::kOpeningZoom * scale;
    if (camera.pixelsPerCell <= start.pixelsPerCell) return {{}, camera, scale};
    const double levels =
        std::log(camera.pixelsPerCell / start.pixelsPerCell) / std::log(view::Dive::kSide);
    return view::Dive::into(start, camera.centre.cell, levels, scale);
}

}  // namespace vida::life
