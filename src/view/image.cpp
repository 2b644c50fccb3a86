#include "view/image.hpp"

#include <png.h>
#include <algorithm>
#include <memory>

#include "base/files.hpp"
#include "gl/failure.hpp"

namespace vida::view {

Colour Image::at(Point pixel) const {
    const std::uint8_t* rgb = &bytes[3 * (pixel.y * size.width + pixel.x)];
    return rgb[0] << 16 | rgb[1] << 8 | rgb[2];
}

Image readFramebuffer(Size size) {
    const Coord rowBytes = 3 * size.width;
    Image image{size, std::vector<std::uint8_t>(rowBytes * size.height)};
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, image.bytes.data());
    gl::throwIfReset();
    for (Coord y = 0; y < size.height / 2; ++y) {
        const auto top = image.bytes.begin() + y * rowBytes;
        std::swap_ranges(top, top + rowBytes, image.bytes.end() - (y + 1) * rowBytes);
    }
    return image;
}

std::vector<Rect> piecesOf(const gl::Device& device, Size image) {
    // Half the limit, since a slanted view needs more blocks across than it has pixels.
    const Coord side = std::min(2048, device.capabilities().maxTextureSize / 2);
    std::vector<Rect> pieces;
    for (Coord y = 0; y < image.height; y += side)
        for (Coord x = 0; x < image.width; x += side)
            pieces.push_back(Rect::at({}, image).intersection({x, y, side, side}));
    return pieces;
}

Result<Image> paintImage(const gl::Device& device, const Camera& camera,
                         const PaintFunction& painter) {
    const Size size = camera.picture;
    const std::vector<Rect> pieces = piecesOf(device, size);
    VIDA_TRY(const gl::Texture tile, gl::Texture::create(gl::kRgba8, pieces.front().size()));
    gl::Canvas canvas;
    canvas.attach(tile);

    Image image{size, std::vector<std::uint8_t>(3 * size.width * size.height)};
    for (const Rect& part : pieces) {
        VIDA_CHECK(painter(camera.cropped(part), {canvas.framebuffer()}));
        const Image painted = readFramebuffer(part.size());
        for (Coord row = 0; row < part.height; ++row)
            std::copy_n(&painted.bytes[3 * row * part.width], 3 * part.width,
                        &image.bytes[3 * ((part.y + row) * size.width + part.x)]);
    }
    return image;
}

Status savePng(const Image& image, const std::filesystem::path& path) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.size.width),
                  .height = static_cast<png_uint_32>(image.size.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    const auto encoded = std::make_unique_for_overwrite<char[]>(size);
    if (png_image_write_to_memory(&png, encoded.get(), &size, 0, image.bytes.data(), 0, nullptr) ==
        0)
        return fail("{}: cannot encode the picture: {}", path.string(), png.message);
    return writeFile(path, {encoded.get(), size});
}

}  // namespace vida::view
