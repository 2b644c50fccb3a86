#include "lenia/render/visible_cells.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace vida::lenia {
namespace {

/// Past this many cells, a block is judged by some of its cells.
constexpr Coord kMostCellsRead = 1 << 21;

/// Calls `visit(channel, tile, its corner)` for each copy of each tile with matter in the region.
template <class Visit>
void forEachTileWithin(const World& world, const Rect& region, const Visit& visit) {
    const Size size = world.field.size();
    const bool wraps = world.edges == Edges::Wrap;
    const Point first =
        wraps ? Point{floorDiv(region.x, size.width), floorDiv(region.y, size.height)} : Point{};
    const Point last = wraps ? Point{floorDiv(region.right() - 1, size.width),
                                     floorDiv(region.bottom() - 1, size.height)}
                             : Point{};
    world.field.forEachTile([&](int channel, Point place, const Tile& tile) {
        for (Coord y = first.y; y <= last.y; ++y) {
            for (Coord x = first.x; x <= last.x; ++x) {
                const Point corner{place.x * kTileSide + x * size.width,
                                   place.y * kTileSide + y * size.height};
                if (!Rect::at(corner + tile.box.corner(), tile.box.size())
                         .intersection(region)
                         .empty())
                    visit(channel, tile, corner);
            }
        }
    });
}

/// The squares of a coarser grid that a rectangle touches.
Rect coarsened(const Rect& fine, Coord side) {
    const Point first{floorDiv(fine.x, side), floorDiv(fine.y, side)};
    return Rect::at(first, {floorDiv(fine.right() - 1, side) + 1 - first.x,
                            floorDiv(fine.bottom() - 1, side) + 1 - first.y});
}

Rect refined(const Rect& coarse, Coord side) {
    return {coarse.x * side, coarse.y * side, coarse.width * side, coarse.height * side};
}

/// Rectangles that hold all the boxes and do not overlap: rows of squares of `side`, within a size.
std::vector<Rect> rowsCovering(const std::vector<Rect>& boxes, Coord margin, Coord side,
                               Size within) {
    const Rect grid = coarsened(Rect::at({}, within), side);
    std::vector<std::uint8_t> used(grid.width * grid.height);
    for (const Rect& box : boxes) {
        const Rect squares = coarsened(box.grown(margin), side).intersection(grid);
        for (Coord y = squares.y; y < squares.bottom(); ++y)
            std::fill_n(&used[y * grid.width + squares.x], squares.width, 1);
    }
    std::vector<Rect> rows;
    for (Coord y = 0; y < grid.height; ++y) {
        for (Coord x = 0; x < grid.width; ++x) {
            const Coord start = x;
            while (x < grid.width && used[y * grid.width + x] != 0) ++x;
            if (x > start)
                rows.push_back(
                    refined({start, y, x - start, 1}, side).intersection(Rect::at({}, within)));
        }
    }
    return rows;
}

}  // namespace

Coord VisibleCells::countWithin(const World& world, const Rect& region) {
    Coord cells = 0;
    forEachTileWithin(world, region, [&](int /*channel*/, const Tile& tile, Point /*corner*/) {
        cells += tile.box.width * tile.box.height;
    });
    return cells;
}

void VisibleCells::gather(const World& world, const Rect& area, Coord cellsPerTexel, Coord reach) {
    erase();
    area_ = area;
    cellsPerTexel_ = cellsPerTexel;
    floatsPerTexel_ = world.field.channels() == 1 ? 1 : kMaxChannels;
    texels_.resize(
        std::max<std::size_t>(texels_.size(), area.width * area.height * floatsPerTexel_));

    const Rect region = refined(area, cellsPerTexel);
    const Coord cells = countWithin(world, region);
    Coord stride = 1;
    while (stride < cellsPerTexel && cells > kMostCellsRead * stride * stride) stride *= 2;

    std::vector<Rect> boxes;
    forEachTileWithin(world, region, [&](int channel, const Tile& tile, Point corner) {
        add(channel, tile, corner - region.corner(), stride);
        const Rect box = Rect::at(corner + tile.box.corner() - region.corner(), tile.box.size());
        boxes.push_back(coarsened(box, cellsPerTexel));
    });
    patches_ = rowsCovering(boxes, reach, 8, area.size());
    // Finer squares waste fewer pixels, but each row of them is a call to the driver.
    bodies_ = rowsCovering(boxes, 2, boxes.size() > 64 ? 8 : 2, area.size());
}

void VisibleCells::erase() {
    for (const Rect& patch : patches_)
        for (Coord y = patch.y; y < patch.bottom(); ++y)
            std::fill_n(&texels_[(y * area_.width + patch.x) * floatsPerTexel_],
                        patch.width * floatsPerTexel_, 0.0F);
    patches_.clear();
}

/// `corner` is in cells from the area's corner.
void VisibleCells::add(int channel, const Tile& tile, Point corner, Coord stride) {
    const Rect cells = Rect::at(corner + tile.box.corner(), tile.box.size())
                           .intersection(refined(Rect::at({}, area_.size()), cellsPerTexel_));
    const int shift = std::countr_zero(static_cast<std::uint64_t>(cellsPerTexel_));
    const float weight =
        static_cast<float>(stride * stride) / static_cast<float>(cellsPerTexel_ * cellsPerTexel_);
    for (Coord y = ceilDiv(cells.y, stride) * stride; y < cells.bottom(); y += stride) {
        const float* from = &tile.cells[(y - corner.y) * kTileSide];
        float* to = &texels_[(y >> shift) * area_.width * floatsPerTexel_ + channel];
        for (Coord x = ceilDiv(cells.x, stride) * stride; x < cells.right(); x += stride)
            to[(x >> shift) * floatsPerTexel_] += weight * from[x - corner.x];
    }
}

}  // namespace vida::lenia
