#pragma once

#include <array>
#include <cstdint>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "life/picture/picture.hpp"
#include "life/render/exposure.hpp"
#include "life/render/state_painter.hpp"
#include "view/theme.hpp"

namespace vida::life {

/// The textures of one part of a picture, at one level of detail. Colours are worked out here, once
/// for each block, so that little is left to do for each pixel.
class PictureLayer {
public:
    /// What colours depend on, besides the picture.
    struct Look {
        const view::Theme* theme = nullptr;
        /// Whether it is the dead cells that are shown: see life/true_cells.hpp.
        bool negative = false;

        friend bool operator==(const Look&, const Look&) = default;
    };

    explicit PictureLayer(gl::Device& device) : device_{device} {}

    /// The rest is called between these two, with that same part.
    Status beginReading(const Picture& part);
    static void endReading(const Picture& part);

    /// Adds the part to an exposure, if it is drawn by one.
    Status meter(const Picture& part, bool negative, Exposure& exposure);
    /// Makes `tints` hold at least these of the part's blocks, if it is drawn from them.
    Status paint(const Picture& part, const Look& look, const Exposure& exposure,
                 const Rect& blocks);

    /// The part's shades or pasts.
    [[nodiscard]] const gl::Texture& source() const { return *source_; }
    /// For blocks of several cells, as draw/far.frag takes them; for single cells, as
    /// shaders/colour/palette.glsl describes them; and under Activity, their ground.
    [[nodiscard]] const gl::Texture& tints() const { return hasStates_ ? states_.tints() : tints_; }
    /// From a place in the part's blocks to the ground's texture coordinates: a scale and a shift.
    [[nodiscard]] glm::vec4 toGround() const { return toGround_; }

private:
    Result<gl::SharedProgram> begin(const gl::ProgramSource& source) const;
    void bindActivity(const gl::Program& program, const Picture& part) const;
    Status paintHalo(const Picture& part);
    Status paintActivity(const Picture& part, const view::Theme& theme, const Exposure& exposure);
    Status paintDensity(const Picture& part, const Look& look, const Exposure& exposure);
    Status paintHistory(const Picture& part, const view::Theme& theme, const Exposure& exposure);
    void coverTints(const Rect& region);

    gl::Device& device_;
    gl::Canvas canvas_;
    std::uint64_t serial_ = 0;
    const gl::Texture* source_ = nullptr;
    const gl::Texture* activity_ = nullptr;
    gl::Texture uploaded_;
    gl::Texture uploadedActivity_;
    std::array<gl::Texture, 2> halo_;
    gl::Texture tints_;
    /// Its tints stand in for those, for a part that has StateBlocks.
    StatePainter states_{device_};
    bool hasStates_ = false;
    /// What `tints_` holds.
    Look look_;
    Rect painted_;
    glm::vec4 toGround_{};
};

/// Whether the part's blocks each stand for several cells.
inline bool isFar(const Picture& part) {
    return part.viewport.level > 0;
}

/// The uniforms of shaders/colour/fire.glsl.
void setFireColours(const gl::Program& program, const view::Theme& theme);

}  // namespace vida::life
