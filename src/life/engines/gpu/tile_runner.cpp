#include "life/engines/gpu/tile_runner.hpp"

#include <cassert>

namespace vida::life::gpu {

TileGrid TileGrid::plan(const Layout& layout, const Shape& shape) {
    const auto [columns, rows] = layout.stored;
    const bool walled = layout.topology.edges == Edges::Wall;
    TileGrid best;
    for (int across = 2; across <= shape.groupSize; ++across) {
        const Coord height =
            Coord{shape.groupSize / across} * shape.rows - Coord{2} * shape.generations;
        // Sharing the rows evenly may halve a tile, which must still be as tall as a margin.
        if (height < Coord{2} * shape.generations) break;
        // A ring as wide as the torus needs no column of margin, unless a wall must go there.
        const Coord width = across == columns && !walled ? across : across - 1;
        const Size tiles{ceilDiv(columns, width), ceilDiv(rows, height)};
        if (best.across == 0 || tiles.width * tiles.height < best.tiles.width * best.tiles.height)
            best = {tiles, across};
    }
    assert(best.across != 0);
    return best;
}

TileRunner::TileRunner(const Layout& layout, const Shape& shape, bool skipping)
    : grid_{TileGrid::plan(layout, shape)}, skipping_{skipping} {
    const std::vector<GLuint> never(grid_.tiles.width * grid_.tiles.height);
    for (gl::Buffer& buffer : changed_) {
        buffer = gl::Buffer::create();
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.name());
        glBufferData(GL_SHADER_STORAGE_BUFFER, std::ssize(never) * Coord{sizeof(GLuint)},
                     never.data(), GL_DYNAMIC_COPY);
    }
}

void TileRunner::run(const Storage& storage, const gl::Program& kernel, int generations,
                     bool wakeAll) {
    // Windows resets a GPU after 2 s on one command. These take a slow one about 0.4 s.
    constexpr Coord kMostUpdatesAtOnce = Coord{1} << 34;
    const Layout& layout = storage.layout();
    kernel.set("tiles", grid_.tiles);
    kernel.set("across", grid_.across);
    kernel.set("generations", generations);
    kernel.set("passNumber", ++passNumber_);
    kernel.set("firstGhost", layout.firstGhost);
    kernel.set("wakeAll", wakeAll || !skipping_);
    kernel.set("tracking", skipping_);
    storage.back().bindImage(0, GL_WRITE_ONLY);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, changed_[(passNumber_ + 1) % 2].name());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, changed_[passNumber_ % 2].name());

    const Coord updates = layout.stored.width * layout.stored.height * layout.cellsPerTexel() *
                          layout.planes * generations;
    const Coord rowsAtOnce = ceilDiv(grid_.tiles.height, ceilDiv(updates, kMostUpdatesAtOnce));
    for (Coord first = 0; first < grid_.tiles.height; first += rowsAtOnce) {
        if (first > 0) glFlush();
        kernel.set("firstTileRow", static_cast<int>(first));
        glDispatchCompute(static_cast<GLuint>(grid_.tiles.width),
                          static_cast<GLuint>(std::min(rowsAtOnce, grid_.tiles.height - first)), 1);
    }
    Storage::awaitImageStores();
}

}  // namespace vida::life::gpu
