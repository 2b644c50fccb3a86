#include "view/scale_bar.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "base/large_numbers.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"

namespace vida::view {
namespace {

/// To three figures.
std::string roundNumber(double number) {
    if (number < 999'500) {
        const double unit = std::pow(10, std::max(std::floor(std::log10(number + 1)) - 2, 0.0));
        return trNumber(std::llround(std::round(number / unit) * unit));
    }
    if (const auto words = largeNumberInWords(number)) return *words;
    const double exponent = std::floor(std::log10(number) + 1e-3);
    return trFigures(fmt::format("{:.2g}e{:.0f}", number / std::pow(10, exponent), exponent));
}

std::string cellsInWords(double cells) {
    const std::string figure = roundNumber(cells);
    // Some languages put a word between "million" and what is counted.
    if (isLetter(figure.back()))
        return fmt::format(fmt::runtime(trc("millions", "{} cells")), figure);
    return trn("{} cell", "{} cells", figure);
}

/// Row by row, since a slanted view's edges are not the field's.
double cellsUnder(const Camera& camera, const Rect& stage, const Rect& area) {
    constexpr int kRows = 64;
    const Position origin = camera.positionAt({stage.x, stage.y});
    const glm::dvec2 first = Position{area.corner()}.from(origin);
    const glm::dvec2 last = Position{{area.right(), area.bottom()}}.from(origin);
    const glm::dvec2 down = camera.toCells({0, stage.height});
    const double across = camera.toCells({stage.width, 0}).x;
    const double top = std::max(first.y, 0.0);
    const double height = std::max(std::min(last.y, down.y) - top, 0.0);
    double widths = 0;
    for (int row = 0; row < kRows; ++row) {
        const double left = (top + height * (row + 0.5) / kRows) * down.x / down.y;
        widths += std::max(std::min(last.x, left + across) - std::max(first.x, left), 0.0);
    }
    return height * widths / kRows;
}

}  // namespace

ScaleBar scaleBarFor(const Camera& camera, const Rect& stage, const Rect& area, double mostPixels) {
    const double most = std::max(mostPixels / camera.pixelsPerCell, 1.0);
    const double power = std::pow(10, std::floor(std::log10(most)));
    const double cells = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
    return {cells * camera.pixelsPerCell, cellsInWords(cells),
            tr("{} in view", roundNumber(stage.empty() ? 0 : cellsUnder(camera, stage, area)))};
}

}  // namespace vida::view
