#include "base/picture_file.hpp"

#include <png.h>
#include <stb_image.h>
#include <algorithm>
#include <climits>

namespace vida {
namespace {

/// The pixels are left unwritten, so that a header with no picture behind it costs no memory.
Result<Bitmap> blankBitmap(Size size, int channels, std::string_view name, std::size_t mostPixels) {
    const auto pixels = static_cast<std::size_t>(size.width * size.height);
    if (pixels > mostPixels)
        return fail("{}: a picture of {}x{} is too large; the limit is {} pixels", name, size.width,
                    size.height, mostPixels);
    return Bitmap{size, channels,
                  std::make_unique_for_overwrite<std::uint8_t[]>(pixels * channels)};
}

Result<Bitmap> decodePngBytes(std::string_view bytes, std::string_view name, PixelFormat format,
                              std::size_t mostPixels) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_image*)> closer{&png, png_image_free};
    const auto damaged = [&] {
        return fail("{}: its PNG data is damaged ({})", name, png.message);
    };
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) return damaged();
    const png_uint_32 grey =
        (png.format & PNG_FORMAT_FLAG_ALPHA) != 0 ? PNG_FORMAT_GA : PNG_FORMAT_GRAY;
    png.format = format == PixelFormat::Grey ? grey : PNG_FORMAT_RGBA;
    const auto channels = static_cast<int>(PNG_IMAGE_PIXEL_CHANNELS(png.format));
    VIDA_TRY(Bitmap bitmap, blankBitmap({png.width, png.height}, channels, name, mostPixels));
    if (png_image_finish_read(&png, nullptr, bitmap.bytes.get(), 0, nullptr) == 0) return damaged();
    return bitmap;
}

/// Exif's orientation, from 1 (upright) to 8. It is a tag in the first directory of the TIFF block
/// that follows "Exif".
int orientationOf(std::string_view jpeg) {
    constexpr std::string_view kMark{"Exif\0\0", 6};
    constexpr std::size_t kOrientationTag = 0x112;
    constexpr std::size_t kEntryBytes = 12;
    const std::size_t mark = jpeg.substr(0, 1 << 17).find(kMark);
    if (mark == std::string_view::npos) return 1;
    const std::string_view tiff = jpeg.substr(mark + kMark.size(), 1 << 16);
    const auto numberAt = [tiff](std::size_t place, std::size_t length) {
        std::size_t value = 0;
        if (place + length > tiff.size()) return value;
        for (std::size_t i = 0; i < length; ++i)
            value = value << 8 |
                    static_cast<std::uint8_t>(tiff[place + (tiff[0] == 'M' ? i : length - 1 - i)]);
        return value;
    };
    const std::size_t directory = numberAt(4, 4);
    for (std::size_t i = 0; i < numberAt(directory, 2); ++i)
        if (const std::size_t entry = directory + 2 + i * kEntryBytes;
            numberAt(entry, 2) == kOrientationTag)
            return static_cast<int>(numberAt(entry + 8, 2));
    return 1;
}

Result<Bitmap> decodeJpegBytes(std::string_view bytes, std::string_view name, PixelFormat format,
                               std::size_t mostPixels) {
    const auto damaged = [&] {
        return fail("{}: its JPEG data is damaged ({})", name, stbi_failure_reason());
    };
    const auto* start = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    int width = 0;
    int height = 0;
    int stored = 0;
    if (stbi_info_from_memory(start, length, &width, &height, &stored) == 0) return damaged();

    const int orientation = orientationOf(bytes);
    const auto isOneOf = [orientation](std::initializer_list<int> values) {
        return std::ranges::count(values, orientation) > 0;
    };
    const bool sideways = isOneOf({5, 6, 7, 8});
    const bool mirrorsX = isOneOf({2, 3, 7, 8});
    const bool mirrorsY = isOneOf({3, 4, 6, 7});
    const int channels = format == PixelFormat::Grey ? 1 : 4;
    VIDA_TRY(Bitmap bitmap, blankBitmap(sideways ? Size{height, width} : Size{width, height},
                                        channels, name, mostPixels));
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(start, length, &width, &height, &stored, channels), stbi_image_free};
    if (!pixels) return damaged();
    const stbi_uc* next = pixels.get();
    for (Coord y = 0; y < height; ++y) {
        for (Coord x = 0; x < width; ++x, next += channels) {
            const Point to{mirrorsX ? width - 1 - x : x, mirrorsY ? height - 1 - y : y};
            const Coord pixel = sideways ? to.x * height + to.y : to.y * width + to.x;
            std::copy_n(next, channels, &bitmap.bytes[pixel * channels]);
        }
    }
    return bitmap;
}

}  // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

bool isJpeg(std::string_view bytes) {
    return bytes.starts_with("\xff\xd8\xff");
}

Result<Bitmap> decodePicture(std::string_view bytes, std::string_view name, PixelFormat format,
                             std::size_t mostPixels) {
    if (isPng(bytes)) return decodePngBytes(bytes, name, format, mostPixels);
    if (isJpeg(bytes)) return decodeJpegBytes(bytes, name, format, mostPixels);
    return fail("{}: this is neither a PNG nor a JPEG picture", name);
}

}  // namespace vida
