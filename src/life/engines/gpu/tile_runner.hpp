#pragma once

#include <array>

#include "life/engines/gpu/shape.hpp"
#include "life/engines/gpu/storage.hpp"

namespace vida::life::gpu {

/// How shaders/cells/tile.comp cuts up a field.
struct TileGrid {
    /// How many tiles there are.
    Size tiles;
    /// Invocations in a row of a work group.
    int across = 0;

    /// The grid with the fewest tiles, and so with the least work spent on margins.
    static TileGrid plan(const Layout& layout, const Shape& shape);
};

/// Runs the tile kernel over the whole of a Storage, from its front to its back.
class TileRunner {
public:
    /// Without `skipping`, every pass steps every tile.
    TileRunner(const Layout& layout, const Shape& shape, bool skipping);

    /// As PassRunner::run, for up to the shape's generations.
    void run(const Storage& storage, const gl::Program& kernel, int generations, bool wakeAll);

private:
    TileGrid grid_;
    bool skipping_;
    /// For each tile, the number of the last pass that changed it: in even passes, and in odd ones.
    std::array<gl::Buffer, 2> changed_;
    std::uint32_t passNumber_ = 0;
};

}  // namespace vida::life::gpu
