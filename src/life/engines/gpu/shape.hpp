#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace vida::gl {
struct Capabilities;
}

namespace vida::life::gpu {

enum class Kind { Compute, Fragment };

constexpr std::string_view nameOf(Kind kind) {
    return kind == Kind::Compute ? "compute" : "fragment";
}

/// The most generations that a pass can keep exact: see shaders/cells/row.glsl.
inline constexpr int kMaxGenerationsPerPass = 16;

/// How a pass is cut up. Every shape gives the same cells; which is quickest depends on the device.
struct Shape {
    /// The width of an invocation's column, and of a texel: 1, 2 or 4 words of 32 cells.
    int words = 4;
    /// The rows that an invocation steps. A strip has at least `generations`, but the fragment
    /// engine's has one.
    int rows = 256;
    int generations = kMaxGenerationsPerPass;
    /// 0 for the strip kernel. For the tile kernel, whose `words` is 4, the invocations that share
    /// a tile; 32 KiB of shared memory, all that OpenGL promises, holds the edges of 384.
    int groupSize = 0;
    /// What an invocation can hold without spilling to memory. A rule that would need more gets
    /// fewer words, rows or generations than the above. 0 is no limit, as on a software driver.
    int registers = 0;

    [[nodiscard]] bool tiled() const { return groupSize > 0; }
    friend bool operator==(const Shape&, const Shape&) = default;
};

/// Such as "tiles 16x256": in brief, for a table.
std::string describe(const Shape& shape);

/// On hardware, small and large fields each have a quickest shape of their own.
enum class SizeClass { Small, Large };
SizeClass sizeClassOf(Size field);

/// An invocation has 128 registers on Intel's GPUs, and 255 or 256 on AMD's and NVIDIA's. Their
/// compilers spend more freely, so a quarter is left to them.
inline constexpr int kFewRegisters = 128;
inline constexpr int kManyRegisters = 192;

/// The most rows of one plane that the tile kernel can hold in so many registers.
int mostTileRows(int registers);

/// The shapes worth measuring on a driver, the likeliest first.
std::vector<Shape> candidateShapes(Kind kind, const gl::Capabilities& driver, SizeClass size);
/// The same for any device with so many registers. Every device can run them.
std::vector<Shape> shapesWithin(int registers, Kind kind, SizeClass size);

}  // namespace vida::life::gpu
