#pragma once

#include "gl/device.hpp"
#include "life/cells/shading.hpp"
#include "life/engines/gpu/storage.hpp"

namespace vida::life::gpu {

struct Survey {
    std::uint64_t population = 0;
    /// Counted from the field's top-left cell.
    Rect bounds;
};

/// The passes that look at a field without changing it.
class Readers {
public:
    static Result<Readers> create(gl::Device& device, const Layout& layout);

    /// Counts on the GPU, and reads back one texel for each strip of the field.
    Survey survey(const Storage& storage);
    /// Draws the shades into the top-left corner of `shades`. The level is at most kMaxShadeLevel.
    Status shade(const Storage& storage, const Viewport& viewport, const gl::Texture& shades);

private:
    /// Fills `counts_` for these cells, and returns the shaders' `firstCount`.
    Result<Point> countBlocks(const Storage& storage, const Rect& cells, int level);

    gl::Texture counts_;
    gl::Device* device_ = nullptr;
    gl::SharedProgram surveyProgram_;
    gl::Texture strips_;
    gl::Canvas canvas_;
};

gl::ProgramSource shadeSource(const Layout& layout, int level);
gl::ProgramSource countSource(const Layout& layout, int level);

}  // namespace vida::life::gpu
