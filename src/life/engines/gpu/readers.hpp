#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "gl/device.hpp"
#include "gl/fence.hpp"
#include "life/cells/shading.hpp"
#include "life/engines/gpu/storage.hpp"

namespace vida::life::gpu {

inline constexpr int kSquareLevel = 5;
inline constexpr Coord kSquareSide = Coord{1} << kSquareLevel;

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
    /// The same by way of a pixel buffer, with no wait. It replaces any earlier order.
    void orderSurvey(const Storage& storage);
    /// Nothing until the last order has been carried out.
    std::optional<Survey> collectSurvey();
    /// The population of each square of the field, in reading order.
    Result<std::vector<std::uint16_t>> countSquares(const Storage& storage);
    /// Draws the shades into the top-left corner of `shades`. The level is at most kMaxShadeLevel.
    Status shade(const Storage& storage, const Viewport& viewport, const gl::Texture& shades);

private:
    /// As shaders/cells/survey.frag writes it.
    using StripSurvey = std::array<std::uint32_t, 4>;

    Rect drawSurvey(const Storage& storage);
    [[nodiscard]] Survey addUp(std::span<const StripSurvey> strips) const;
    /// Fills `counts_` for these cells, and returns the shaders' `firstCount`.
    Result<Point> countBlocks(const Storage& storage, const Rect& cells, int level);

    gl::Texture counts_;
    gl::Device* device_ = nullptr;
    gl::SharedProgram surveyProgram_;
    gl::Texture strips_;
    Size stripSize_;  // In cells.
    gl::Buffer orderedStrips_;
    gl::Fence ordered_;
    gl::Texture squares_;
    gl::Canvas canvas_;
};

gl::ProgramSource shadeSource(const Layout& layout, int level);
gl::ProgramSource countSource(const Layout& layout, int level);

}  // namespace vida::life::gpu
