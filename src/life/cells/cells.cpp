#include "life/cells/cells.hpp"

#include <cassert>

namespace vida::life {
namespace {

constexpr Size kTileSize{Cells::kTileSide, Cells::kTileSide};

}  // namespace

void Cells::putTile(Point corner, Field tile) {
    assert(tileOf(corner) == corner && tile.size() == kTileSize);
    if (tile.empty())
        tiles_.erase(corner);
    else
        tiles_.insert_or_assign(tiles_.end(), corner, std::move(tile));
}

State Cells::get(Point cell) const {
    const auto found = tiles_.find(tileOf(cell));
    return found == tiles_.end() ? 0 : found->second.get(cell - found->first);
}

void Cells::set(Point cell, State state) {
    const auto tile = tiles_.try_emplace(tileOf(cell), kTileSize).first;
    tile->second.set(cell - tile->first, state);
    if (state == 0 && tile->second.empty()) tiles_.erase(tile);
}

void Cells::write(const Field& field, Point corner) {
    const Rect region = field.area().moved(corner);
    const Point first = tileOf(corner);
    for (Coord y = first.y; y < region.bottom(); y += kTileSide) {
        for (Coord x = first.x; x < region.right(); x += kTileSide) {
            const auto tile = tiles_.try_emplace({x, y}, kTileSize).first;
            tile->second.copy(field, corner - tile->first);
            if (tile->second.empty()) tiles_.erase(tile);
        }
    }
}

Field Cells::read(const Rect& region) const {
    Field field{region.size()};
    const Point first = tileOf(region.corner());
    for (Coord y = first.y; y < region.bottom(); y += kTileSide) {
        const auto end = tiles_.lower_bound({std::max(first.x, region.right()), y});
        for (auto tile = tiles_.lower_bound({first.x, y}); tile != end; ++tile)
            field.copy(tile->second, tile->first - region.corner());
    }
    return field;
}

Cells Cells::moved(Point by) const {
    Cells result;
    for (const auto& [corner, tile] : tiles_) result.write(tile, corner + by);
    return result;
}

std::uint64_t Cells::population() const {
    std::uint64_t total = 0;
    for (const auto& [corner, tile] : tiles_) total += tile.population();
    return total;
}

Rect Cells::bounds() const {
    Rect box;
    for (const auto& [corner, tile] : tiles_)
        if (!box.contains(Rect::at(corner, kTileSize))) box = box.hull(tile.bounds().moved(corner));
    return box;
}

std::size_t Cells::bytes() const {
    constexpr std::size_t kNodeBytes = sizeof(Tiles::value_type) + 6 * sizeof(void*);
    std::size_t total = 0;
    for (const auto& [corner, tile] : tiles_) total += kNodeBytes + tile.bytes();
    return total;
}

}  // namespace vida::life
