#pragma once

#include <array>

#include "life/engines/gpu/shape.hpp"
#include "life/engines/gpu/storage.hpp"

namespace vida::life::gpu {

/// Runs a compute kernel over the whole of a Storage, from its front to its back.
class PassRunner {
public:
    /// Without `skipping`, every pass steps every strip.
    PassRunner(const Layout& layout, int stripRows, bool skipping);

    /// The kernel must be in use, through Storage::use. Unless `wakeAll` is set, the last pass must
    /// have run the same rule for as many generations, and nothing else may have changed the cells.
    void run(const Storage& storage, const gl::Program& kernel, int generations, bool wakeAll);

private:
    bool skipping_;
    Coord stripsDown_ = 0;
    /// For each strip, whether the last pass changed it and whether this one does.
    std::array<gl::Buffer, 2> changed_;
};

/// Runs a fragment kernel over some places in the same way.
void drawPass(Storage& storage, const gl::Program& kernel, int generations,
              std::span<const Rect> places);

}  // namespace vida::life::gpu
