#include "life/engines/simd/tiles.hpp"

#include <new>

namespace vida::life::simd {

std::size_t Tiles::mostTiles(int states) const {
    return memoryLimit_ / (sizeof(Tile) + 2 * planeBytes_ * planesFor(states));
}

bool Tiles::couldCover(const Rect& region) const {
    const auto fewest = [](Coord length, Coord side) {
        return static_cast<double>(ceilDiv(length, side));
    };
    return fewest(region.width, kTileWidth) * fewest(region.height, kTileHeight) <=
           static_cast<double>(mostTiles(states_));
}

Tile& Tiles::obtain(Point corner) {
    if (const auto found = map_.find(corner); found != map_.end()) return found->second;
    if (map_.size() >= mostTiles(states_)) throw OverLimit{};
    if (awake_.capacity() <= map_.size()) awake_.reserve(2 * map_.size() + 1);
    Tile& tile = map_.emplace(corner, Tile{corner, TileCells{planes()}}).first->second;
    wake(tile);
    return tile;
}

void Tiles::wake(Tile& tile) {
    if (!tile.awake) awake_.push_back(&tile);
    tile.awake = true;
}

void Tiles::noteEdit(Tile& tile, const Rect& region) {
    const Rect part = region.intersection(tile.area());
    for (Rect* box : {&tile.stale, &tile.activity.changed, &tile.activity.restless})
        *box = box->hull(part);
    tile.counted = false;
    wake(tile);
}

void Tiles::setStates(int states) {
    if (states == states_) return;
    if (map_.size() > mostTiles(states)) throw OverLimit{};
    const auto limitTo = [this](int limit) {
        forEach([limit](Tile& tile) {
            tile.spare = TileCells{};
            tile.cells.limitStates(limit);
            tile.counted = false;
        });
    };
    try {
        limitTo(states);
    } catch (const std::bad_alloc&) {  // Only adding planes allocates, and that kills nothing.
        limitTo(states_);
        throw;
    }
    states_ = states;
}

void Tiles::clear() {
    awake_.clear();
    map_.clear();
}

bool Tiles::dropIfBlank(Tile& tile) {
    if (!tile.activity.changed.empty() || !tile.activity.restless.empty() || !tile.cells.empty())
        return false;
    map_.erase(Point{tile.corner});
    return true;
}

void Tiles::keepAwake(const std::vector<Tile*>& stepped) {
    for (Tile* tile : awake_) {
        tile->awake = false;
        if (!tile->work.empty()) continue;
        tile->activity.restless = {};
        if (tile->activity.changed.empty()) tile->spare = TileCells{};
        dropIfBlank(*tile);
    }
    awake_.clear();
    for (Tile* tile : stepped) wake(*tile);
}

void Tiles::dropUnused() {
    std::erase_if(awake_, [this](Tile* tile) { return dropIfBlank(*tile); });
}

void Tiles::copyTo(const Rect& region, const Bitmap& to, Point corner) const {
    forEachIn(region, [&](const Tile& tile) { tile.cells.copyTo(region, to, corner); });
}

}  // namespace vida::life::simd
