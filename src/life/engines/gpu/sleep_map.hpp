#pragma once

#include <optional>
#include <vector>

#include "gl/device.hpp"
#include "life/engines/gpu/registers.hpp"
#include "life/engines/gpu/storage.hpp"
#include "life/rules/transition.hpp"

namespace vida::life::gpu {

/// Tells the fragment engine which places a pass has to draw. Now and then it asks the GPU which
/// tiles are changing. Any other tile that touches none of those has the right cells in both
/// textures until a change could have crossed a tile.
class SleepMap {
public:
    /// Without a `rule` to step ahead with, passes of one generation see blinkers as changing.
    SleepMap(gl::Device& device, const Layout& layout, const std::optional<BlockTable>& rule,
             StripForm form = StripForm::Plain);

    /// Builds and warms the programs for passes of this depth now.
    Status prepare(const Storage& storage, int generations);
    /// Call before each pass, once the ghosts are filled. `wakeAll` is as for PassRunner::run.
    Status beforePass(const Storage& storage, int generations, bool wakeAll);
    [[nodiscard]] const std::vector<Rect>& awakePlaces() const { return awake_; }

private:
    Result<std::vector<std::uint32_t>> probe(const Storage& storage, int generations);
    [[nodiscard]] std::vector<Rect> placesNear(const std::vector<std::uint32_t>& changing) const;

    gl::Device& device_;
    Layout layout_;
    std::optional<BlockTable> rule_;
    StripForm form_;
    Size tiles_;
    gl::Texture flags_;
    gl::Canvas canvas_;
    std::vector<Rect> awake_;
    int generationsLeft_ = 0;  // Until the next probe.
    int patience_ = 0;         // How long a busy field is left alone.
};

}  // namespace vida::life::gpu
