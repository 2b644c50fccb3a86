#include <png.h>

#include <algorithm>
#include <memory>

#include "life/formats/limits.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

constexpr int kMidGrey = 128;
constexpr int kTransparent = -1;

struct GreyImage {
    Size size;
    bool hasAlpha = false;
    std::unique_ptr<png_byte[]> bytes;

    /// From 0 (black) to 255, or kTransparent.
    [[nodiscard]] int at(Coord x, Coord y) const {
        const Coord pixel = y * size.width + x;
        if (!hasAlpha) return bytes[pixel];
        return bytes[2 * pixel + 1] < kMidGrey ? kTransparent : bytes[2 * pixel];
    }
};

Result<GreyImage> decodePng(const TextSource& source) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_image*)> closer{&png, png_image_free};
    const auto damaged = [&] {
        return fail("{}: its PNG data is damaged ({})", source.name, png.message);
    };
    if (png_image_begin_read_from_memory(&png, source.text.data(), source.text.size()) == 0)
        return damaged();
    const std::size_t pixels = std::size_t{png.width} * png.height;
    if (pixels > kMaxPixels)
        return fail("{}: a picture of {}x{} is too large; the limit is {} pixels", source.name,
                    png.width, png.height, kMaxPixels);
    GreyImage image{{png.width, png.height}, (png.format & PNG_FORMAT_FLAG_ALPHA) != 0};
    png.format = image.hasAlpha ? PNG_FORMAT_GA : PNG_FORMAT_GRAY;
    // Left unwritten, so that a header with no picture behind it costs no memory.
    image.bytes = std::make_unique_for_overwrite<png_byte[]>(pixels * (image.hasAlpha ? 2 : 1));
    if (png_image_finish_read(&png, nullptr, image.bytes.get(), 0, nullptr) == 0) return damaged();
    return image;
}

/// Which opaque pixels are live cells.
struct Ink {
    int firstLight = kMidGrey;
    bool light = false;
};

Ink inkOf(const GreyImage& image) {
    constexpr int kLeastContrast = 32;
    int darkest = 255;
    int lightest = 0;
    int lightestOnEdge = 0;
    bool seeThrough = false;
    for (Coord y = 0; y < image.size.height; ++y) {
        for (Coord x = 0; x < image.size.width; ++x) {
            const int grey = image.at(x, y);
            seeThrough = seeThrough || grey == kTransparent;
            if (grey == kTransparent) continue;
            darkest = std::min(darkest, grey);
            lightest = std::max(lightest, grey);
            if (x == 0 || y == 0 || x == image.size.width - 1 || y == image.size.height - 1)
                lightestOnEdge = std::max(lightestOnEdge, grey);
        }
    }
    if (lightest - darkest < kLeastContrast) return {seeThrough ? 256 : kMidGrey};
    const int firstLight = (darkest + lightest + 1) / 2;
    return {firstLight, !seeThrough && lightestOnEdge < firstLight};
}

}  // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Result<Pattern> readPng(const TextSource& source) {
    VIDA_TRY(const GreyImage image, decodePng(source));
    const Ink ink = inkOf(image);
    if (ink.light) source.warn("the picture has a dark border, so its light pixels are the cells");
    Field field{image.size};
    for (Coord y = 0; y < field.height(); ++y) {
        for (Coord x = 0; x < field.width(); ++x) {
            const int grey = image.at(x, y);
            const bool alive = grey != kTransparent && (grey >= ink.firstLight) == ink.light;
            field.row(y)[x / kWordBits] |= Word{alive} << x % kWordBits;
        }
    }
    return Pattern{.content = Cells{field, {}}, .rule = source.options.rule};
}

}  // namespace vida::life
