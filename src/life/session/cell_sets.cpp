#include "life/session/cell_sets.hpp"

#include <algorithm>
#include <utility>

namespace vida::life {
namespace {

constexpr Size kSetTile{Cells::kTileSide, Cells::kTileSide};

/// A row of a tile that may be missing, in a plane that it may lack.
Word rowOfTile(const Field* tile, Coord y, int plane) {
    return tile != nullptr && plane < tile->planes() ? *tile->row(y, plane) : 0;
}

const Field* tileAt(const Cells& cells, Point corner) {
    const auto found = cells.tiles().find(corner);
    return found == cells.tiles().end() ? nullptr : &found->second;
}

/// Keeps the bits that `keep(tile, otherTile, y)` gives for each row. `otherTile` may be null.
template <class Keep>
Cells filteredByRow(const Cells& cells, const Cells& other, Keep keep) {
    Cells result;
    for (const auto& [corner, tile] : cells.tiles()) {
        const Field* otherTile = tileAt(other, corner);
        Field kept = tile;
        for (Coord y = 0; y < kSetTile.height; ++y) {
            const Word mask = keep(tile, otherTile, y);
            for (int plane = 0; plane < kept.planes(); ++plane) *kept.row(y, plane) &= mask;
        }
        result.putTile(corner, std::move(kept));
    }
    return result;
}

}  // namespace

Cells overlaid(Cells under, const Cells& top) {
    for (const auto& [corner, tile] : top.tiles()) {
        const Field* below = tileAt(under, corner);
        Field both{kSetTile, std::max(tile.planes(), below != nullptr ? below->planes() : 1)};
        for (Coord y = 0; y < kSetTile.height; ++y) {
            const Word open = ~tile.occupied(y, 0);
            for (int plane = 0; plane < both.planes(); ++plane)
                *both.row(y, plane) =
                    rowOfTile(&tile, y, plane) | (rowOfTile(below, y, plane) & open);
        }
        under.putTile(corner, std::move(both));
    }
    return under;
}

Cells excluding(const Cells& cells, const Cells& mask) {
    return filteredByRow(cells, mask, [](const Field& /*tile*/, const Field* other, Coord y) {
        return other != nullptr ? ~other->occupied(y, 0) : ~Word{0};
    });
}

Cells covered(const Cells& cells, const Cells& mask) {
    return filteredByRow(cells, mask, [](const Field& /*tile*/, const Field* other, Coord y) {
        return other != nullptr ? other->occupied(y, 0) : Word{0};
    });
}

Cells differing(const Cells& cells, const Cells& other) {
    return filteredByRow(cells, other, [](const Field& tile, const Field* otherTile, Coord y) {
        const int planes = std::max(tile.planes(), otherTile != nullptr ? otherTile->planes() : 1);
        Word unlike = 0;
        for (int plane = 0; plane < planes; ++plane)
            unlike |= rowOfTile(&tile, y, plane) ^ rowOfTile(otherTile, y, plane);
        return unlike;
    });
}

Cells inside(const Cells& cells, const Rect& region) {
    Cells result;
    for (const auto& [corner, tile] : cells.tiles())
        if (const Rect common = Rect::at(corner, kSetTile).intersection(region); !common.empty())
            result.write(tile.cropped(common.from(corner)), common.corner());
    return result;
}

}  // namespace vida::life
