#include "ecosystem/render/oases.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "ecosystem/model/food.hpp"

namespace vida::ecosystem {
namespace {

/// `centre` and `radius` are in blocks.
void stampOasis(std::vector<std::uint8_t>& depths, const Rect& blocks, glm::dvec2 centre,
                double radius) {
    const Rect near = Rect::at({std::llround(centre.x), std::llround(centre.y)}, {1, 1})
                          .grown(std::llround(radius) + 3)
                          .intersection(blocks);
    for (Coord y = near.y; y < near.bottom(); ++y) {
        for (Coord x = near.x; x < near.right(); ++x) {
            const double inside = radius - glm::distance(glm::dvec2{x, y} + 0.5, centre);
            std::uint8_t& depth = depths[(y - blocks.y) * blocks.width + x - blocks.x];
            depth = std::max(depth,
                             static_cast<std::uint8_t>(std::clamp(128 + 64 * inside, 0.0, 255.0)));
        }
    }
}

}  // namespace

bool showsOases(const Parameters& parameters) {
    const double side = 2.0 * parameters.oasisRadius + 1;
    return parameters.oases > 0 && parameters.oasisShare > 0 &&
           parameters.oases * side * side < 8.0 * parameters.width * parameters.height;
}

std::vector<std::uint8_t> oasisDepths(const Parameters& parameters, const Rect& blocks,
                                      int squaresPerBlock) {
    std::vector<std::uint8_t> depths(blocks.width * blocks.height);
    // The shore lies just beyond the farthest square on which food falls.
    const double radius = (parameters.oasisRadius + 1.0) / squaresPerBlock;
    const int copies = parameters.edges == Edges::Wrap ? 1 : 0;
    for (int oasis = 0; oasis < parameters.oases; ++oasis) {
        const Square square = oasisCentre(parameters, oasis);
        for (int y = -copies; y <= copies; ++y) {
            for (int x = -copies; x <= copies; ++x) {
                const glm::dvec2 centre{square.x + x * parameters.width + 0.5,
                                        square.y + y * parameters.height + 0.5};
                stampOasis(depths, blocks, centre / static_cast<double>(squaresPerBlock), radius);
            }
        }
    }
    return depths;
}

}  // namespace vida::ecosystem
