#include "support/plane.hpp"

#include <vector>

#include "support/catch.hpp"

namespace vida::test {

void requireShadesMatchCells(const life::Engine& engine, const life::Viewport& viewport) {
    CAPTURE(viewport.corner, viewport.level);
    std::vector<life::Shade> expected(viewport.blocks.width * viewport.blocks.height);
    life::shadeField(engine.read(viewport.cells()), viewport.level, viewport.blocks.width,
                     expected);
    std::vector<life::Shade> shades(expected.size(), 77);
    engine.shade(viewport, shades);
    REQUIRE(shades == expected);
}

}  // namespace vida::test
