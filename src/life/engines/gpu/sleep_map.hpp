#pragma once

#include <vector>

#include "core/rule.hpp"
#include "gl/device.hpp"
#include "gpu/storage.hpp"

namespace vida::gpu {

/// Tells the fragment engine which places a pass has to draw. Now and then it asks the GPU which
/// tiles are changing. Any other tile that touches none of those has the right cells in both
/// textures until a change could have crossed a tile.
class SleepMap {
public:
    SleepMap(gl::Device& device, const Layout& layout, core::Rule rule);

    /// Builds and warms the programs for passes of this depth now.
    Status prepare(const Storage& storage, int generations);
    /// Call before each pass, once the ghosts are filled. `wakeAll` is as for PassRunner::run.
    Status beforePass(const Storage& storage, int generations, bool wakeAll);
    [[nodiscard]] const std::vector<core::Rect>& awakePlaces() const { return awake_; }

private:
    Result<std::vector<std::uint32_t>> probe(const Storage& storage, int generations);
    [[nodiscard]] std::vector<core::Rect> placesNear(
        const std::vector<std::uint32_t>& changing) const;

    gl::Device& device_;
    Layout layout_;
    core::Rule rule_;
    core::Size tiles_;
    gl::Texture flags_;
    gl::Canvas canvas_;
    std::vector<core::Rect> awake_;
    int generationsLeft_ = 0;  // Until the next probe.
    int patience_ = 0;         // How long a busy field is left alone.
};

}  // namespace vida::gpu
