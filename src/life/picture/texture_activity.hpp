#pragma once

#include <array>
#include <optional>

#include "gl/canvas.hpp"
#include "gl/program.hpp"
#include "life/activity/activity_meter.hpp"

namespace vida::life {

/// A texel is an Activity.
inline constexpr gl::Format kActivityFormat{GL_RG16, GL_RG, GL_UNSIGNED_SHORT, true};

/// An ActivityMeter that stays on the device of an engine that `shadesOnDevice`, in that engine's
/// context. Its passes are in shaders/activity/.
class TextureActivity final : public ActivityMeter {
public:
    explicit TextureActivity(const Engine& engine) : ActivityMeter{engine} {}

    /// As MemoryActivity::describe, into the corner at (0, 0) of a texture of kActivityFormat.
    Status describeInto(const Viewport& viewport, const gl::Texture& blocks);

private:
    Status start() override;
    Status carry(const Viewport& before) override;
    Status sample(const Fading& fading) override;
    /// Shades the region, and leaves the program in use, ready for `finishPass`.
    Status beginPass(std::optional<gl::Program>& program, const char* stage);
    void finishPass();

    gl::Canvas canvas_;
    gl::Texture shades_;
    /// Each block's flame, embers and last shade; and room for their next values.
    std::array<gl::Texture, 2> blocks_;
    std::optional<gl::Program> starting_;
    std::optional<gl::Program> carrying_;
    std::optional<gl::Program> sampling_;
    std::optional<gl::Program> describing_;
};

}  // namespace vida::life
