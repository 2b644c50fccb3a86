#include "life/engines/gpu/shape.hpp"

#include <fmt/core.h>

#include "gl/device.hpp"

namespace vida::life::gpu {

std::string describe(const Shape& shape) {
    return shape.tiled() ? fmt::format("tiles {}x{}", shape.rows, shape.groupSize)
                         : fmt::format("strips {}x{}", shape.rows, shape.generations);
}

SizeClass sizeClassOf(Size field) {
    constexpr double kLargeFrom = 8192.0 * 8192;
    return static_cast<double>(field.width) * static_cast<double>(field.height) < kLargeFrom
               ? SizeClass::Small
               : SizeClass::Large;
}

int mostTileRows(const gl::Capabilities& driver) {
    // An invocation has 128 registers on Intel's GPUs, and about twice as many on the others.
    return driver.renderer.find("Intel") != std::string::npos ? 8 : 16;
}

std::vector<Shape> candidateShapes(Kind kind, const gl::Capabilities& driver, SizeClass size) {
    if (kind == Kind::Fragment) return {{4, 1, 1}, {4, 1, 2}, {4, 1, 4}};
    // A software driver has few lanes and pays dearly for each fetch and barrier, so long, deep
    // strips suit it.
    if (driver.software) return {{4, 256, 16}, {4, 512, 16}, {4, 128, 16}, {4, 256, 8}};
    // Small tiles spend more on margins, but a small field has too few large ones to fill a GPU.
    if (size == SizeClass::Small)
        return {{4, 4, 16, 384}, {4, 8, 16, 192}, {4, 8, 16, 256}, {4, 4, 16, 256}, {2, 16, 8}};
    if (mostTileRows(driver) < 16) return {{4, 8, 16, 256}, {4, 8, 16, 384}, {4, 256, 4}};
    return {{4, 16, 16, 256}, {4, 8, 16, 384}, {4, 8, 16, 256}, {4, 16, 16, 384}, {4, 256, 4}};
}

}  // namespace vida::life::gpu
