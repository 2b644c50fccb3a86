#pragma once

#include <vector>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "life/render/field_renderer.hpp"
#include "life/session/recent_cells.hpp"

namespace vida::life {

/// Colours the blocks of a viewport by their past, for a FieldRenderer to draw.
class CellColours {
public:
    /// Both must outlive it.
    CellColours(gl::Device& device, const RecentCells& recent) : device_{device}, recent_{recent} {}

    /// Valid while this is.
    [[nodiscard]] Tinter tinter() {
        return [this](const Viewport& viewport, const view::Theme& theme) {
            return paint(viewport, theme);
        };
    }

private:
    Result<const gl::Texture*> paint(const Viewport& viewport, const view::Theme& theme);
    /// `seen` is the viewport and `part` what is known of it, both as RecentCells counts.
    Status uploadPasts(const Rect& part);
    Status uploadKinds(const Rect& seen, const Rect& part, int level);

    gl::Device& device_;
    const RecentCells& recent_;
    gl::Canvas canvas_;
    gl::Texture source_;
    gl::Texture tints_;
    std::vector<std::uint32_t> texels_;
    std::vector<Shade> shades_;

    Viewport viewport_;
    const view::Theme* theme_ = nullptr;
    std::uint64_t revision_ = 0;
};

}  // namespace vida::life
