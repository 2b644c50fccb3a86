#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "base/geometry.hpp"
#include "base/result.hpp"

namespace vida {

/// Pixels in reading order, with no padding.
struct Bitmap {
    Size size;
    /// Bytes a pixel: grey; grey and alpha; or red, green, blue and alpha.
    int channels = 4;
    std::unique_ptr<std::uint8_t[]> bytes;
};

enum class PixelFormat {
    Rgba,
    /// With alpha only if the file has any.
    Grey
};

bool isPng(std::string_view bytes);
bool isJpeg(std::string_view bytes);

/// Reads a PNG or a JPEG. A photograph is turned the way up that its camera noted. `name` is for
/// the errors.
Result<Bitmap> decodePicture(std::string_view bytes, std::string_view name, PixelFormat format,
                             std::size_t mostPixels);

}  // namespace vida
