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

int mostTileRows(int registers) {
    return registers == 0 || registers >= kManyRegisters ? 16 : 8;
}

std::vector<Shape> candidateShapes(Kind kind, const gl::Capabilities& driver, SizeClass size) {
    const bool intel = driver.renderer.find("Intel") != std::string::npos;
    return shapesWithin(driver.software ? 0 : intel ? kFewRegisters : kManyRegisters, kind, size);
}

std::vector<Shape> shapesWithin(int registers, Kind kind, SizeClass size) {
    const auto within = [registers](std::vector<Shape> shapes) {
        for (Shape& shape : shapes) shape.registers = registers;
        return shapes;
    };
    if (kind == Kind::Fragment) return within({{4, 1, 1}, {4, 1, 2}, {4, 1, 4}});
    // A software driver has few lanes and pays dearly for each fetch and barrier, so long, deep
    // strips suit it.
    if (registers == 0) return {{4, 256, 16}, {4, 512, 16}, {4, 128, 16}, {4, 256, 8}};
    // Small tiles spend more on margins, but a small field has too few large ones to fill a GPU.
    if (size == SizeClass::Small)
        return within(
            {{4, 4, 16, 384}, {4, 8, 16, 192}, {4, 8, 16, 256}, {4, 4, 16, 256}, {2, 16, 8}});
    if (mostTileRows(registers) < 16)
        return within({{4, 8, 16, 256}, {4, 8, 16, 384}, {4, 256, 4}});
    return within(
        {{4, 16, 16, 256}, {4, 8, 16, 384}, {4, 8, 16, 256}, {4, 16, 16, 384}, {4, 256, 4}});
}

}  // namespace vida::life::gpu
