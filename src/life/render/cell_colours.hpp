#pragma once

#include <vector>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "model/recent_cells.hpp"
#include "render/field_renderer.hpp"

namespace vida::render {

/// Colours the blocks of a viewport by their past, for a FieldRenderer to draw.
class CellColours {
public:
    /// Both must outlive it.
    CellColours(gl::Device& device, const model::RecentCells& recent)
        : device_{device}, recent_{recent} {}

    /// Valid while this is.
    [[nodiscard]] Tinter tinter() {
        return [this](const core::Viewport& viewport, const Theme& theme) {
            return paint(viewport, theme);
        };
    }

private:
    Result<const gl::Texture*> paint(const core::Viewport& viewport, const Theme& theme);
    /// `seen` is the viewport and `part` what is known of it, both as RecentCells counts.
    Status uploadPasts(const core::Rect& part);
    Status uploadKinds(const core::Rect& seen, const core::Rect& part, int level);

    gl::Device& device_;
    const model::RecentCells& recent_;
    gl::Canvas canvas_;
    gl::Texture source_;
    gl::Texture tints_;
    std::vector<std::uint32_t> texels_;
    std::vector<core::Shade> shades_;

    core::Viewport viewport_;
    const Theme* theme_ = nullptr;
    std::uint64_t revision_ = 0;
};

}  // namespace vida::render
