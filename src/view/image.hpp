#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "gl/canvas.hpp"
#include "model/camera.hpp"
#include "render/field_renderer.hpp"

namespace vida::render {

inline constexpr core::Coord kMaxImageSide = 16384;

/// Three bytes of sRGB a pixel, from the top row down.
struct Image {
    core::Size size;
    std::vector<std::uint8_t> bytes;

    [[nodiscard]] Colour at(core::Point pixel) const;
};

/// Draws any kind of world through a camera.
using Painter = std::function<Status(const model::Camera&, const Target&)>;

/// Paints a picture of any size with no window, in tiles that fit the device.
Result<Image> paintImage(const gl::Device& device, const model::Camera& camera,
                         const Painter& painter);

/// Of whichever framebuffer is bound.
Image readFramebuffer(core::Size size);

Status savePng(const Image& image, const std::filesystem::path& path);

}  // namespace vida::render
