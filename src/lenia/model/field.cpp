#include "lenia/model/field.hpp"

#include <cassert>
#include <utility>

#include "lenia/model/rule.hpp"

namespace vida::lenia {

void Tile::findBox(Rect within) {
    const auto blank = [this](const Rect& line) {
        for (Coord y = line.y; y < line.bottom(); ++y)
            for (Coord x = line.x; x < line.right(); ++x)
                if (cells[y * kTileSide + x] != 0) return false;
        return true;
    };
    box = within;
    for (; !box.empty() && blank({box.x, box.y, box.width, 1}); --box.height) ++box.y;
    while (!box.empty() && blank({box.x, box.bottom() - 1, box.width, 1})) --box.height;
    for (; !box.empty() && blank({box.x, box.y, 1, box.height}); --box.width) ++box.x;
    while (!box.empty() && blank({box.right() - 1, box.y, 1, box.height})) --box.width;
}

Field::Field(Size size, int channels)
    : size_{size},
      grid_{ceilDiv(size.width, kTileSide), ceilDiv(size.height, kTileSide)},
      channels_{channels},
      tiles_(grid_.width * grid_.height * channels) {}

std::size_t Field::tileCount() const {
    return tiles_.size() - std::count(tiles_.begin(), tiles_.end(), nullptr);
}

void Field::setTile(int channel, Point place, TilePointer tile) {
    if (tile && tile->box.empty()) tile.reset();
    tiles_[indexOf(channel, place)] = std::move(tile);
}

float Field::at(int channel, Point cell) const {
    if (!area().contains(cell)) return 0;
    const TilePointer& holder = tile(channel, {cell.x / kTileSide, cell.y / kTileSide});
    return holder ? holder->cells[cell.y % kTileSide * kTileSide + cell.x % kTileSide] : 0;
}

void Field::read(int channel, const Rect& region, Edges edges, float* cells,
                 Coord rowLength) const {
    if (edges == Edges::Wall && !area().contains(region))
        for (Coord y = 0; y < region.height; ++y)
            std::fill_n(cells + y * rowLength, region.width, 0.0F);
    forEachPiece(region, edges, [&](Point place, const Rect& piece, Point corner) {
        const Tile* from = tile(channel, place).get();
        for (Coord y = 0; y < piece.height; ++y) {
            float* row = cells + (corner.y + y) * rowLength + corner.x;
            if (from != nullptr)
                std::copy_n(&from->cells[(piece.y + y) * kTileSide + piece.x], piece.width, row);
            else
                std::fill_n(row, piece.width, 0.0F);
        }
    });
}

std::vector<float> Field::read(int channel, const Rect& region, Edges edges) const {
    std::vector<float> cells(region.width * region.height);
    read(channel, region, edges, cells.data(), region.width);
    return cells;
}

void Field::write(int channel, const Rect& region, const std::vector<float>& cells, Edges edges) {
    assert(std::ssize(cells) == region.width * region.height);
    forEachPiece(region, edges, [&](Point place, const Rect& piece, Point corner) {
        const TilePointer& old = tile(channel, place);
        auto fresh = old ? std::make_shared<Tile>(*old) : std::make_shared<Tile>();
        for (Coord y = 0; y < piece.height; ++y) {
            for (Coord x = 0; x < piece.width; ++x) {
                const float value = cells[(corner.y + y) * region.width + corner.x + x];
                // Written so that a NaN becomes 0.
                fresh->cells[(piece.y + y) * kTileSide + piece.x + x] =
                    value >= static_cast<float>(kFaintest) ? std::min(value, 1.0F) : 0;
            }
        }
        fresh->findBox(fresh->box.hull(piece));
        setTile(channel, place, std::move(fresh));
    });
}

bool Field::operator==(const Field& other) const {
    return size_ == other.size_ &&
           std::ranges::equal(tiles_, other.tiles_, [](const TilePointer& a, const TilePointer& b) {
               return a == b || (a && b && a->cells == b->cells);
           });
}

}  // namespace vida::lenia
