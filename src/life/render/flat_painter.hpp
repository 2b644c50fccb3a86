#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <utility>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "life/picture/picture.hpp"
#include "life/render/exposure.hpp"
#include "life/render/picture_layer.hpp"
#include "life/render/state_colours.hpp"
#include "view/camera.hpp"
#include "view/style.hpp"
#include "view/target.hpp"

namespace vida::life {

/// Draws a picture's cells as seen from straight above: each of its parts, at each of its levels of
/// detail, wherever a copy of it is in view.
class FlatPainter {
public:
    explicit FlatPainter(gl::Device& device)
        : device_{device}, levels_{{{Exposure{device}}, {Exposure{device}}}} {}

    /// As WorldView::draw, without the glow.
    Status draw(const Picture& picture, const view::Camera& camera, const view::Style& style,
                const view::Target& target);
    /// For an image that is drawn in pieces. Call it with each piece first, and all are then
    /// exposed as one.
    Status meterPiece(const Picture& picture, const view::Style& style);
    /// From now on, spares the work of drawing cells in these pixels of the framebuffer.
    void leaveOut(const Rect& pixels) { leftOut_ = pixels; }

private:
    struct Level {
        Exposure exposure;
        /// One for each part.
        std::deque<PictureLayer> layers;
        /// The picture that `exposure` is of, and whether in negative.
        std::pair<std::uint64_t, bool> metered;
    };
    /// What all the parts of one level are drawn with.
    struct Pass {
        const view::Camera& camera;
        const view::Style& style;
        const view::Target& target;
        const Exposure& exposure;
        bool negative;
        bool tiled;
        float opacity;
    };

    /// Calls `visit(part, layer)` for each part, while its textures may be read.
    template <class Visit>
    Status forEachPart(const Picture& picture, Level& level, const Visit& visit);
    Status meter(const Picture& picture, Level& level, bool negative);
    Status drawLevel(const Picture& picture, Level& level, const Pass& pass);
    Status drawPart(const Picture& part, PictureLayer& layer, const Pass& pass);
    void cover(const Rect& pixels) const;
    /// These two leave their program in use.
    Result<gl::SharedProgram> beginBlocks(const Picture& part, const PictureLayer& layer,
                                          const Pass& pass);
    Result<gl::SharedProgram> beginCells(const Picture& part, const PictureLayer& layer,
                                         const Pass& pass);

    gl::Device& device_;
    gl::Canvas canvas_;
    StateColours stateColours_;
    /// The picture's own, and its coarser one.
    std::array<Level, 2> levels_;
    Rect leftOut_;
    bool inPieces_ = false;
};

}  // namespace vida::life
