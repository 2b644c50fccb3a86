#include "life/engines/simd/tile_cells.hpp"

#include <hwy/base.h>
#include <algorithm>
#include <bit>

namespace vida::life::simd {
namespace {

/// More strips would save little, and each is copied by itself.
constexpr Coord kMostStrips = 8;

Coord cellsIn(const Rect& rect) {
    return rect.width * rect.height;
}

Size sizeInStrips(Size held) {
    const Coord strips = std::clamp<Coord>(kWordBits / held.width, 1, kMostStrips);
    return {strips * held.width, ceilDiv(held.height, strips)};
}

/// Calls `visit(bitmap, part)` for each strip of `bits` that holds a part of `region`.
template <class AnyField, class Visit>
void forEachStrip(AnyField& bits, const Rect& held, const Rect& region, const Visit& visit) {
    const Rect part = region.intersection(held);
    if (part.empty()) return;
    const Coord rows = bits.height();
    if (rows == held.height) return visit(bitmapOf(bits, held.corner()), part);
    for (Coord strip = (part.y - held.y) / rows; held.y + strip * rows < part.bottom(); ++strip) {
        const Point origin{held.x - strip * held.width, held.y + strip * rows};
        visit(bitmapOf(bits, origin), part.intersection({held.x, origin.y, held.width, rows}));
    }
}

/// The most that is ever held of the tile in which `cell` lies.
Rect roomOfTile(Point cell, const Rect& field) {
    const Rect tile{cell.x - floorMod(cell.x, kTileWidth), cell.y - floorMod(cell.y, kTileHeight),
                    kTileWidth, kTileHeight};
    Rect room = tile.intersection(field);
    // Rows that start on a word are copied without shifting.
    if (room.width > kUnitBits) room = widenedTo(room, kWordBits);
    return 2 * cellsIn(room) > cellsIn(tile) ? tile : room;
}

}  // namespace

std::size_t TileCells::mostPlaneBytes(Size field) {
    const Size size = sizeInStrips(roomOfTile({}, Rect::at({}, field)).size());
    return static_cast<std::size_t>(ceilDiv(size.width, kWordBits) * size.height) * sizeof(Word);
}

Rect TileCells::box(const Rect& region) const {
    Rect box;
    forEachStrip(bits_, held_, region, [&](const ConstBitmap& strip, const Rect& part) {
        box = box.hull(occupiedBox(strip, part));
    });
    return box;
}

void TileCells::countSquares(Point corner, std::span<std::uint16_t> squares) const {
    std::ranges::fill(squares, 0);
    forEachStrip(bits_, held_, held_, [&](const ConstBitmap& strip, const Rect& part) {
        for (Coord x = part.x, end = 0; x < part.right(); x = end) {
            end = std::min(part.right(), (x | (kSquareSide - 1)) + 1);
            for (Coord y = part.y; y < part.bottom(); ++y) {
                Word occupied = 0;
                for (int plane = 0; plane < strip.planes; ++plane)
                    occupied |= readBits(strip.row(y, plane), x - strip.origin.x, end - x);
                if (occupied == 0) continue;
                squares[((y - corner.y) >> kSquareLevel) * kSquaresAcross +
                        ((x - corner.x) >> kSquareLevel)] += std::popcount(occupied);
            }
        }
    });
}

void TileCells::hold(const Rect& region, const Rect& field) {
    if (held_.contains(region)) return;
    // It grows in steps, and soon to its full size, so that spreading life is seldom copied.
    const Rect room = roomOfTile(region.corner(), field);
    Rect wanted = widenedTo(held_.hull(region), kWordBits);
    const Coord top = wanted.y & -kSquareSide;
    wanted.height = ((wanted.bottom() + kSquareSide - 1) & -kSquareSide) - top;
    wanted.y = top;
    wanted = wanted.intersection(room);

    TileCells larger;
    larger.held_ = 8 * cellsIn(wanted) > kTileWidth * kTileHeight ? room : wanted;
    larger.bits_ = Field{sizeInStrips(larger.held_.size()), bits_.planes()};
    larger.write(*this, held_);
    *this = std::move(larger);
}

// A pass calls this and `copyTo` a dozen times a tile, mostly for a few cells of a margin.
HWY_FLATTEN void TileCells::write(const ConstBitmap& from, const Rect& region) {
    forEachStrip(bits_, held_, region, [&](const Bitmap& strip, const Rect& part) {
        blit(from, part, strip, part.corner());
    });
}

void TileCells::write(const TileCells& from, const Rect& region) {
    forEachStrip(from.bits_, from.held_, region,
                 [this](const ConstBitmap& strip, const Rect& part) { write(strip, part); });
}

HWY_FLATTEN void TileCells::copyTo(const Rect& region, const Bitmap& to, Point corner) const {
    forEachStrip(bits_, held_, region, [&](const ConstBitmap& strip, const Rect& part) {
        blit(strip, part, to, corner + (part.corner() - region.corner()));
    });
}

Field TileCells::read(const Rect& region) const {
    Field cells{region.size(), bits_.planes()};
    copyTo(region, bitmapOf(cells, {}), {});
    return cells;
}

}  // namespace vida::life::simd
