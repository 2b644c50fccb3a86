#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "view/camera.hpp"
#include "view/target.hpp"

namespace vida::view {

inline constexpr Coord kMaxImageSide = 16384;

/// Three bytes of sRGB a pixel, from the top row down.
struct Image {
    Size size;
    std::vector<std::uint8_t> bytes;

    [[nodiscard]] Colour at(Point pixel) const;
};

/// Draws any kind of world through a camera.
using PaintFunction = std::function<Status(const Camera&, const Target&)>;

/// The parts of an image, in reading order, that are each small enough for the device.
std::vector<Rect> piecesOf(const gl::Device& device, Size image);

/// Paints a picture of any size with no window, a piece at a time.
Result<Image> paintImage(const gl::Device& device, const Camera& camera,
                         const PaintFunction& painter);

/// Of whichever framebuffer is bound.
Image readFramebuffer(Size size);

Status savePng(const Image& image, const std::filesystem::path& path);

}  // namespace vida::view
