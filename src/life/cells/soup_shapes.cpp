#include "life/cells/soup_shapes.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/text.hpp"

namespace vida::life {
namespace {

/// 1 in the fixed-point numbers here.
constexpr Coord kUnit = 1 << 16;
/// The density is the same all over a square of this side.
constexpr Coord kPatchSide = 8;

/// Ken Perlin's gradient noise, summed over sizes that halve from a third of the region down to a
/// few patches.
class Terrain {
public:
    Terrain(std::uint64_t seed, Size whole) : whole_{whole} {
        Random random{seed, 1};
        Coord strength = kUnit;
        Coord wave = std::max<Coord>(std::max(whole.width, whole.height) / 3, 1);
        do {
            const auto across = [wave](Coord side) { return std::max<Coord>(side / wave, 1); };
            octaves_.push_back({{across(whole.width), across(whole.height)},
                                {random.below(kUnit), random.below(kUnit)},
                                strength,
                                random.next()});
            strength = strength * 11 / 16;
            wave /= 2;
        } while (wave >= 4 * kPatchSide);
    }

    /// About 0 on average, and seldom beyond kUnit either way.
    [[nodiscard]] Coord heightAt(Point cell) const {
        // Shares of the region, with room left to multiply them by a count of waves.
        const Point share{(cell.x << 31) / whole_.width, (cell.y << 31) / whole_.height};
        Coord height = 0;
        for (const Octave& octave : octaves_)
            height += octave.strength *
                      noiseAt(octave, octave.phase + Point{share.x * octave.waves.width >> 15,
                                                           share.y * octave.waves.height >> 15});
        return height / kUnit;
    }

private:
    struct Octave {
        Size waves;
        Point phase;
        Coord strength;
        std::uint64_t key;
    };

    static Coord noiseAt(const Octave& octave, Point place) {
        const Point way{place.x % kUnit, place.y % kUnit};
        const auto slope = [&](Coord right, Coord down) {
            // The phase takes a place less than one wave past the edge.
            const auto wrapped = [](Coord index, Coord count) {
                index -= index >= count ? count : 0;
                return static_cast<std::uint64_t>(index >= count ? index - count : index);
            };
            const std::uint64_t bits =
                mix64(octave.key + wrapped(place.x / kUnit + right, octave.waves.width) +
                      (wrapped(place.y / kUnit + down, octave.waves.height) << 32));
            return (static_cast<std::int8_t>(bits) * (way.x - right * kUnit) +
                    static_cast<std::int8_t>(bits >> 8) * (way.y - down * kUnit)) /
                   128;
        };
        const auto blend = [](Coord from, Coord to, Coord share) {
            const Coord eased = share * share / kUnit * (3 * kUnit - 2 * share) / kUnit;
            return from + (to - from) * eased / kUnit;
        };
        return blend(blend(slope(0, 0), slope(1, 0), way.x), blend(slope(0, 1), slope(1, 1), way.x),
                     way.y);
    }

    Size whole_;
    std::vector<Octave> octaves_;
};

class SoupMap {
public:
    SoupMap(const Soup& soup, Size whole)
        : shape_{soup.shape},
          whole_{whole},
          mean_{soup.threshold() >> (Soup::kDensityBits - 16)},
          terrain_{soup.seed, shape_ == SoupShape::Symmetric ? quarterOf(whole) : whole} {}

    [[nodiscard]] bool mirrored() const { return shape_ == SoupShape::Symmetric; }
    /// Under mirrors, a cell is known by its distances from the two middle lines.
    [[nodiscard]] Coord column(Coord x) const { return folded(x, whole_.width); }
    [[nodiscard]] Coord row(Coord y) const { return folded(y, whole_.height); }

    /// Out of kUnit, for the patch in a column and a row of patches.
    [[nodiscard]] Coord densityOf(Point patch) const {
        const Point cell{patch.x * kPatchSide, patch.y * kPatchSide};
        const auto varied = [this](Coord by) {
            return mean_ + std::min(mean_, kUnit - mean_) * std::clamp(by, -kUnit, kUnit) / kUnit;
        };
        switch (shape_) {
            case SoupShape::Even: break;
            case SoupShape::Islands: return terrain_.heightAt(cell) > kUnit / 16 ? mean_ : 0;
            case SoupShape::Clouds: return varied(4 * terrain_.heightAt(cell));
            case SoupShape::Gradient:
                return varied((2 * cell.x + kPatchSide - whole_.width) * kUnit / whole_.width);
            case SoupShape::Symmetric:
                return varied(
                    4 * terrain_.heightAt({std::max(cell.x, cell.y), std::min(cell.x, cell.y)}));
        }
        return mean_;
    }

private:
    static Size quarterOf(Size whole) {
        const Coord side = (std::max(whole.width, whole.height) + 1) / 2;
        return {side, side};
    }
    [[nodiscard]] Coord folded(Coord place, Coord length) const {
        return mirrored() ? std::abs(2 * place + 1 - length) / 2 : place;
    }

    SoupShape shape_;
    Size whole_;
    Coord mean_;
    Terrain terrain_;
};

}  // namespace

Result<SoupShape> parseSoupShape(std::string_view name) {
    const auto* found = std::ranges::find(kSoupShapeNames, lowered(name));
    if (found == kSoupShapeNames.end())
        return fail("'{}' is not a fill; use even, islands, clouds, gradient or symmetric",
                    printable(name));
    return static_cast<SoupShape>(found - kSoupShapeNames.begin());
}

Field shapedField(const Soup& soup, Size whole, const Rect& part) {
    if (soup.shape == SoupShape::Even) return soup.field(part);
    const SoupMap map{soup, whole};
    const std::uint64_t key = soup.key();
    Field cells{part.size()};
    std::vector<Coord> densities(part.width);
    Coord patchRow = -1;
    for (Coord y = 0; y < part.height; ++y) {
        const Coord row = map.row(part.y + y);
        if (patchRow != row / kPatchSide) {
            patchRow = row / kPatchSide;
            for (Coord x = 0, last = -1; x < part.width; ++x) {
                const Coord patch = map.column(part.x + x) / kPatchSide;
                densities[x] = patch == last ? densities[x - 1] : map.densityOf({patch, patchRow});
                last = patch;
            }
        }
        Word* words = cells.row(y);
        for (Coord x = 0; x < part.width; ++x) {
            const Coord column = map.column(part.x + x);
            const Point cell =
                map.mirrored() && column < row ? Point{row, column} : Point{column, row};
            const auto dice = static_cast<Coord>(
                mix64(key + static_cast<std::uint64_t>(cell.y << 32 | cell.x)) >> 48);
            words[x >> 6] |= Word{dice < densities[x]} << (x & 63);
        }
    }
    return cells;
}

double densityAt(const Soup& soup, Size whole, Point cell) {
    const SoupMap map{soup, whole};
    const Point patch{map.column(cell.x) / kPatchSide, map.row(cell.y) / kPatchSide};
    return static_cast<double>(map.densityOf(patch)) / kUnit;
}

}  // namespace vida::life
