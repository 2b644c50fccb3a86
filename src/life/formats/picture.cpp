#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/picture_file.hpp"
#include "life/formats/ink.hpp"
#include "life/formats/limits.hpp"
#include "life/formats/readers.hpp"

namespace vida::life {
namespace {

constexpr int kMidGrey = 128;
constexpr int kWhite = 255;

struct GreyPixel {
    int grey;
    int alpha;
};

GreyPixel greyAt(const Bitmap& picture, Coord x, Coord y) {
    const std::uint8_t* pixel = &picture.bytes[(y * picture.size.width + x) * picture.channels];
    return {pixel[0], picture.channels == 2 ? pixel[1] : kWhite};
}

/// The greys of a picture's opaque pixels.
struct Tones {
    int darkest = kWhite;
    int lightest = 0;
    int lightestOnEdge = 0;
    double meanOnEdge = 0;
    bool seeThrough = false;

    [[nodiscard]] bool flat() const { return lightest - darkest < 32; }
    [[nodiscard]] int firstLight() const {
        if (!flat()) return (darkest + lightest + 1) / 2;
        return seeThrough ? kWhite + 1 : kMidGrey;
    }
};

Tones tonesOf(const Bitmap& picture) {
    const Size size = picture.size;
    Tones tones;
    double onEdge = 0;
    for (Coord y = 0; y < size.height; ++y) {
        for (Coord x = 0; x < size.width; ++x) {
            const auto [grey, alpha] = greyAt(picture, x, y);
            tones.seeThrough = tones.seeThrough || alpha < kMidGrey;
            if (alpha < kMidGrey) continue;
            tones.darkest = std::min(tones.darkest, grey);
            tones.lightest = std::max(tones.lightest, grey);
            if (x > 0 && y > 0 && x < size.width - 1 && y < size.height - 1) continue;
            tones.lightestOnEdge = std::max(tones.lightestOnEdge, grey);
            tones.meanOnEdge += (grey - tones.meanOnEdge) / ++onEdge;
        }
    }
    return tones;
}

/// Whether the light pixels are the cells. A drawing is dark on paper, unless its whole border is
/// dark. Dithering also meets photographs, which have no paper round them: live cells are the
/// bright ones, so those would come out as negatives.
bool inkIsLight(const Tones& tones, bool dither) {
    if (tones.flat() || tones.seeThrough) return false;
    if (dither) return tones.meanOnEdge < tones.lightest - (tones.lightest - tones.darkest) / 8.0;
    return tones.lightestOnEdge < tones.firstLight();
}

using InkOfGreys = std::array<float, kWhite + 1>;

InkOfGreys inkOfGreys(const Tones& tones, bool light, bool dither) {
    InkOfGreys ink{};
    for (int grey = 0; grey <= kWhite; ++grey) {
        if (!dither || tones.flat()) {
            ink[grey] = (grey >= tones.firstLight()) == light ? 1 : 0;
            continue;
        }
        const float lightness = std::clamp(static_cast<float>(grey - tones.darkest) /
                                               static_cast<float>(tones.lightest - tones.darkest),
                                           0.0F, 1.0F);
        // All that is opaque in a logo belongs to it, however pale.
        ink[grey] = light ? lightness : 1 - lightness * (tones.seeThrough ? 0.6F : 1);
    }
    return ink;
}

/// The pixels of a row or a column that make up one cell, and the share of each.
struct PixelBlend {
    Coord first = 0;
    std::vector<float> shares;
};

/// A tent as wide as a cell or a pixel, whichever is larger, so it averages or interpolates.
PixelBlend blendFor(Coord cell, Coord cells, Coord pixels) {
    const double scale = static_cast<double>(pixels) / static_cast<double>(cells);
    const double middle = (static_cast<double>(cell) + 0.5) * scale - 0.5;
    const double reach = std::max(1.0, scale * 0.75);
    PixelBlend blend{std::max<Coord>(0, static_cast<Coord>(std::floor(middle - reach)) + 1)};
    float sum = 0;
    for (Coord i = blend.first; i < pixels && static_cast<double>(i) < middle + reach; ++i)
        sum += blend.shares.emplace_back(1 - std::abs(static_cast<double>(i) - middle) / reach);
    for (float& share : blend.shares) share /= sum;
    return blend;
}

/// The largest size of the same shape within `room`.
Size fittedSize(Size size, Size room) {
    const double scale =
        std::min(static_cast<double>(room.width) / static_cast<double>(size.width),
                 static_cast<double>(room.height) / static_cast<double>(size.height));
    const auto scaled = [scale](Coord side) {
        return std::max<Coord>(1, std::llround(static_cast<double>(side) * scale));
    };
    return {scaled(size.width), scaled(size.height)};
}

}  // namespace

Result<Pattern> readPicture(const TextSource& source) {
    VIDA_TRY(const Bitmap picture,
             decodePicture(source.text, source.name, PixelFormat::Grey, kMaxPixels));
    const PictureOptions& options = source.options.picture;
    const Size size = options.fit ? fittedSize(picture.size, *options.fit) : picture.size;
    if (static_cast<double>(size.width) * static_cast<double>(size.height) > kMaxPixels)
        return fail("{}: scaled to {}x{} it is too large; the limit is {} cells", source.name,
                    size.width, size.height, kMaxPixels);
    const Tones tones = tonesOf(picture);
    const bool light = inkIsLight(tones, options.dither);
    if (light && !options.dither)
        source.warn(tr("the picture has a dark border, so its light pixels are the cells"));

    const InkOfGreys inks = inkOfGreys(tones, light, options.dither);
    const auto inkAt = [&](Coord x, Coord y) {
        const auto [grey, alpha] = greyAt(picture, x, y);
        return inks[grey] * static_cast<float>(alpha) / kWhite;
    };
    const InkRows asItIs = [&](Coord y, std::span<float> ink) {
        for (Coord x = 0; x < size.width; ++x) ink[x] = inkAt(x, y);
    };
    std::vector<PixelBlend> across;
    for (Coord x = 0; size != picture.size && x < size.width; ++x)
        across.push_back(blendFor(x, size.width, picture.size.width));
    const InkRows scaled = [&](Coord y, std::span<float> ink) {
        const PixelBlend down = blendFor(y, size.height, picture.size.height);
        std::ranges::fill(ink, 0.0F);
        for (Coord j = 0; j < std::ssize(down.shares); ++j)
            for (Coord x = 0; x < size.width; ++x)
                for (Coord i = 0; i < std::ssize(across[x].shares); ++i)
                    ink[x] += down.shares[j] * across[x].shares[i] *
                              inkAt(across[x].first + i, down.first + j);
    };
    const Field field = cellsOfInk(size, across.empty() ? asItIs : scaled, options.dither);
    return Pattern{.content = Cells{field, {}}, .rule = source.options.rule};
}

}  // namespace vida::life
