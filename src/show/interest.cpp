#include "show/interest.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

namespace vida::show {
namespace {

// A picture is judged as a mosaic of this many tiles.
constexpr int kTilesAcross = 36;
constexpr int kTilesDown = 20;
using Mosaic = std::array<double, std::size_t{kTilesAcross} * kTilesDown>;

// Where a picture stops being dull. These were set by eye, on contact sheets of the show.
constexpr double kLeastContrast = 0.115;
constexpr double kLeastEdgedShare = 0.16;
constexpr double kLeastMovingShare = 0.07;
/// The step in brightness between two tiles that counts as an edge.
constexpr double kEdgeStep = 0.16;

/// How much light a cell gives for each of these reasons. They add up.
struct CellLight {
    std::uint32_t occupied;
    std::uint32_t alive;
    std::uint32_t changed;
};

CellLight lightUnder(view::Colouring colouring) {
    if (colouring == view::Colouring::Activity || colouring == view::Colouring::Heat)
        return {0, 1, 6};
    return colouring == view::Colouring::Trails ? CellLight{1, 2, 3} : CellLight{2, 4, 0};
}

/// The standard deviation of brightness among squares of `side` by `side` tiles.
double contrastAtScale(const Mosaic& brightness, int side) {
    double sum = 0;
    double squares = 0;
    double count = 0;
    for (int top = 0; top < kTilesDown; top += side) {
        for (int left = 0; left < kTilesAcross; left += side) {
            double mean = 0;
            for (int y = top; y < top + side; ++y)
                for (int x = left; x < left + side; ++x) mean += brightness[y * kTilesAcross + x];
            mean /= side * side;
            sum += mean;
            squares += mean * mean;
            ++count;
        }
    }
    return std::sqrt(std::max(squares - sum * sum / count, 0.0) / count);
}

double edgedShare(const Mosaic& brightness) {
    int edged = 0;
    for (int y = 1; y < kTilesDown; ++y) {
        for (int x = 1; x < kTilesAcross; ++x) {
            const int tile = y * kTilesAcross + x;
            const double step =
                std::max(std::abs(brightness[tile] - brightness[tile - 1]),
                         std::abs(brightness[tile] - brightness[tile - kTilesAcross]));
            if (step > kEdgeStep) ++edged;
        }
    }
    return edged / double{(kTilesAcross - 1) * (kTilesDown - 1)};
}

/// As the picture is: by its own brightest parts, and with the dim ones lifted.
void expose(Mosaic& light) {
    Mosaic sorted = light;
    const auto bright = sorted.begin() + kTilesAcross * kTilesDown * 97 / 100;
    std::nth_element(sorted.begin(), bright, sorted.end());
    const double white = std::max(*bright, 0.5);
    for (double& tile : light) tile = std::sqrt(std::min(tile / white, 1.0));
}

}  // namespace

double Interest::weakest() const {
    return std::min({structure, detail, motion});
}

double Interest::score() const {
    constexpr double kPlenty = 3;
    return std::min(weakest(), kPlenty) +
           (std::min(structure, kPlenty) + std::min(detail, kPlenty) + std::min(motion, kPlenty)) /
               12;
}

Glimpse::Glimpse(const life::Field& now, const life::Field& earlier, Point corner,
                 const life::Rule& rule, view::Colouring colouring)
    : corner_{corner},
      block_{now.height() <= 200   ? 1
             : now.height() <= 800 ? 2
                                   : 4},
      blocks_{now.width() / block_, now.height() / block_},
      table_(static_cast<std::size_t>((blocks_.width + 1) * (blocks_.height + 1))) {
    constexpr std::uint32_t kBitsIn[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const CellLight gives = lightUnder(colouring);
    // History and Super mark their dead cells with the even states.
    const bool oddIsAlive = std::holds_alternative<life::MarkedTable>(rule.transition());
    const Word mask = (Word{1} << block_) - 1;
    const Coord stride = blocks_.width + 1;
    for (Coord y = 0; y < blocks_.height * block_; ++y) {
        for (Coord word = 0; word < now.wordsPerRow(); ++word) {
            Word occupied = now.occupied(y, word);
            Word alive = now.row(y)[word];
            Word changed = 0;
            for (int plane = 0; plane < now.planes(); ++plane) {
                changed |= now.row(y, plane)[word] ^ earlier.row(y, plane)[word];
                if (plane > 0 && !oddIsAlive) alive &= ~now.row(y, plane)[word];
            }
            for (Coord x = word * kWordBits / block_;
                 (occupied | changed) != 0 && x < blocks_.width;
                 ++x, occupied >>= block_, alive >>= block_, changed >>= block_) {
                Sums& sums = table_[(y / block_ + 1) * stride + x + 1];
                sums.light += gives.occupied * kBitsIn[occupied & mask] +
                              gives.alive * kBitsIn[alive & mask] +
                              gives.changed * kBitsIn[changed & mask];
                sums.changes += kBitsIn[changed & mask];
            }
        }
    }
    for (Coord y = 1; y <= blocks_.height; ++y) {
        Sums row;
        for (Coord x = 1; x <= blocks_.width; ++x) {
            Sums& sums = table_[y * stride + x];
            const Sums& above = table_[(y - 1) * stride + x];
            row = {row.light + sums.light, row.changes + sums.changes};
            sums = {above.light + row.light, above.changes + row.changes};
        }
    }
}

Glimpse::Sums Glimpse::sumsIn(const Rect& blocks) const {
    const Rect part = blocks.intersection(Rect::at({}, blocks_));
    const auto at = [&](Coord x, Coord y) { return table_[y * (blocks_.width + 1) + x]; };
    const Sums a = at(part.x, part.y);
    const Sums b = at(part.right(), part.y);
    const Sums c = at(part.x, part.bottom());
    const Sums d = at(part.right(), part.bottom());
    return {d.light - b.light - c.light + a.light, d.changes - b.changes - c.changes + a.changes};
}

Interest Glimpse::interestOf(const Viewpoint& viewpoint) const {
    const auto block = static_cast<double>(block_);
    const glm::dvec2 first =
        (viewpoint.centre - viewpoint.half() - glm::dvec2{corner_.x, corner_.y}) / block;
    const double side = viewpoint.height / kTilesDown / block;
    const auto edge = [&](double start, int tile) {
        return static_cast<Coord>(std::floor(start + side * tile + 0.5));
    };

    Mosaic light{};
    int moving = 0;
    for (int y = 0; y < kTilesDown; ++y) {
        const Coord top = edge(first.y, y);
        const Coord height = std::max<Coord>(edge(first.y, y + 1) - top, 1);
        for (int x = 0; x < kTilesAcross; ++x) {
            const Coord left = edge(first.x, x);
            const Coord width = std::max<Coord>(edge(first.x, x + 1) - left, 1);
            const Sums sums = sumsIn({left, top, width, height});
            const auto cells = static_cast<double>(width * height * block_ * block_);
            light[y * kTilesAcross + x] = sums.light / cells;
            // From so close that a tile is one cell, a change catches the eye from further off.
            const Sums around = cells > 1 ? sums : sumsIn(Rect{left, top, 1, 1}.grown(1));
            if (around.changes > cells / 100) ++moving;
        }
    }
    expose(light);
    return {.structure =
                (contrastAtScale(light, 2) + 3 * contrastAtScale(light, 4)) / 4 / kLeastContrast,
            .detail = edgedShare(light) / kLeastEdgedShare,
            .motion = moving / static_cast<double>(light.size()) / kLeastMovingShare};
}

}  // namespace vida::show
