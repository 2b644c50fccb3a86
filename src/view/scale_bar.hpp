#pragma once

#include <string>

#include "view/camera.hpp"

namespace vida::view {

struct ScaleBar {
    double pixels = 0;
    /// Such as "500 cells".
    std::string length;
    /// Such as "16.8 million in view".
    std::string inView;
};

/// A bar of 1, 2 or 5 times a power of ten cells, as long as fits in `mostPixels`, or of one cell.
/// The cells in view are those of `area` that lie under the pixels of `stage`.
ScaleBar scaleBarFor(const Camera& camera, const Rect& stage, const Rect& area, double mostPixels);

}  // namespace vida::view
