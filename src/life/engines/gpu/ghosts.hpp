#pragma once

#include "gl/device.hpp"
#include "life/engines/gpu/storage.hpp"

namespace vida::life::gpu {

/// Fills the gap of a Layout with ghost cells: copies of what lies beyond the field's edges.
class Ghosts {
public:
    /// Enough for a pass of `margin` generations. It does nothing where there is no gap.
    Status fill(gl::Device& device, Storage& storage, int margin);

private:
    gl::SharedProgram program_;
};

}  // namespace vida::life::gpu
