#include "life/engines/gpu/pass_runner.hpp"

#include "life/engines/gpu/kernel_source.hpp"

namespace vida::life::gpu {

namespace {

/// Windows resets a GPU after 2 s on one command. These rows take a slow one about 0.1 s.
Coord rowsAtOnce(const Layout& layout, int generations) {
    constexpr Coord kMostUpdatesAtOnce = Coord{1} << 32;
    const Coord updatesPerRow =
        layout.stored.width * layout.cellsPerTexel() * layout.planes * std::max(generations, 4);
    return std::max<Coord>(1, kMostUpdatesAtOnce / updatesPerRow);
}

}  // namespace

PassRunner::PassRunner(const Layout& layout, int stripRows, bool skipping) : skipping_{skipping} {
    // A small field still needs some to share out.
    constexpr Coord kFewestStrips = Coord{4} * kGroupSize;
    // OpenGL promises only 16 MiB in a storage block.
    constexpr Coord kMostStrips = Coord{1} << 22;
    const auto [columns, rows] = layout.stored;
    stripsDown_ = std::max(rows / stripRows, std::min(ceilDiv(kFewestStrips, columns),
                                                      rows / (Coord{4} * kMaxGenerationsPerPass)));
    stripsDown_ = std::clamp<Coord>(stripsDown_, 1, kMostStrips / columns);
    for (gl::Buffer& buffer : changed_) {
        buffer = gl::Buffer::create();
        glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.name());
        glBufferData(GL_SHADER_STORAGE_BUFFER, stripsDown_ * columns * Coord{sizeof(GLuint)},
                     nullptr, GL_DYNAMIC_COPY);
    }
}

void PassRunner::run(const Storage& storage, const gl::Program& kernel, int generations,
                     bool wakeAll) {
    constexpr Coord kMostGroups = 65535;  // All that OpenGL promises.
    const Layout& layout = storage.layout();
    kernel.set("stripsDown", static_cast<int>(stripsDown_));
    kernel.set("firstGhost", layout.firstGhost);
    kernel.set("wakeAll", wakeAll || !skipping_);
    kernel.set("tracking", skipping_);
    storage.back().bindImage(0, GL_READ_WRITE);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, changed_[0].name());
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, changed_[1].name());

    const Coord strips = stripsDown_ * layout.stored.width;
    const Coord groups = ceilDiv(strips, kGroupSize);
    const Coord groupsAtOnce = std::clamp<Coord>(
        groups * rowsAtOnce(layout, generations) / layout.stored.height, 1, kMostGroups);
    for (Coord first = 0; first < groups; first += groupsAtOnce) {
        if (first > 0) glFlush();
        kernel.set("firstStrip", static_cast<int>(first * kGroupSize));
        glDispatchCompute(static_cast<GLuint>(std::min(groupsAtOnce, groups - first)), 1, 1);
    }
    Storage::awaitImageStores();
    std::swap(changed_[0], changed_[1]);
}

void drawPass(Storage& storage, const gl::Program& kernel, int generations,
              std::span<const Rect> places) {
    const Coord rows = rowsAtOnce(storage.layout(), generations);
    Coord queued = 0;
    for (const Rect& each : places) {
        for (Coord y = each.y; y < each.bottom(); y += rows) {
            const Rect part = each.intersection({each.x, y, each.width, rows});
            storage.draw(kernel, part);
            queued += part.width * part.height;
            if (queued < rows * storage.layout().fieldPlaces().width) continue;
            glFlush();
            queued = 0;
        }
    }
}

}  // namespace vida::life::gpu
