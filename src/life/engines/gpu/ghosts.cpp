#include "life/engines/gpu/ghosts.hpp"

namespace vida::life::gpu {

/// A shader may not draw into the texture that it reads, so ghosts go by way of the back.
Status Ghosts::fill(gl::Device& device, Storage& storage, int margin) {
    const Layout& layout = storage.layout();
    const std::vector<Rect> gaps = layout.ghostPlaces();
    if (gaps.empty()) return {};
    if (!program_) {
        VIDA_TRY(program_, device.program({"cells/ghosts.frag", layout.prelude()}));
    }
    storage.use(*program_);
    program_->set("margin", margin);
    for (int plane = 0; plane < layout.planes; ++plane) {
        program_->set("plane", plane);
        for (const Rect& places : gaps) storage.draw(*program_, places, plane, 1);
        for (const Rect& places : gaps) storage.copyToFront(places, plane);
    }
    // The pass that follows may store into the texels that the copy reads.
    if (device.capabilities().compute) glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    return {};
}

}  // namespace vida::life::gpu
