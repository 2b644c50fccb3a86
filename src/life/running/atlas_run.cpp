#include "life/running/atlas_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "life/session/view_options.hpp"

namespace vida::life {

AtlasRun::AtlasRun(simulation::Notices& notices) : notices_{notices} {
    playback_.setSpeed(30);
}

view::Camera AtlasRun::cameraFor(const Rule& rule, Size size) {
    return view::Camera{.picture = size, .hexagonal = isHexagonal(rule)}.fitting(
        Rect::centred(Atlas::kFieldSize), Rect::at({}, size), HUGE_VAL);
}

bool AtlasRun::apply(const Command& command) {
    if (const auto* set = std::get_if<simulation::SetRunning>(&command))
        playback_.setRunning(set->running);
    if (const auto* set = std::get_if<SetTileSize>(&command)) tileSize_ = set->size;
    const auto* start = std::get_if<StartAtlas>(&command);
    if (start == nullptr) return true;
    atlas_.reset();
    Result<Atlas> opened = Atlas::open(start->rule, start->patch, start->group);
    judging_ = notices_.check(opened);
    if (opened) atlas_ = std::move(*opened);
    return opened.has_value();
}

void AtlasRun::advance(double elapsedSeconds, const Stop& stop) {
    constexpr std::uint64_t kMostInAFrame = 4;
    shown_ = false;
    if (!atlas_) return;
    notices_.check(atlas_->advance(std::min(playback_.due(elapsedSeconds), kMostInAFrame)));
    while (judging_ && !stop.due()) judging_ = atlas_->judgeNext(stop).value_or(false);
}

double AtlasRun::idleSeconds() const {
    if (!atlas_ || !shown_) return HUGE_VAL;
    return judging_ ? 0 : playback_.secondsToWait();
}

std::vector<AtlasTile> AtlasRun::status() {
    std::vector<AtlasTile> tiles;
    if (!atlas_) return tiles;
    pictures_.resize(atlas_->tiles().size());
    for (const Atlas::Tile& tile : atlas_->tiles()) {
        const Rule& rule = tile.engine->rule();
        SharedPicture picture;
        if (tileSize_.width > 0 && tileSize_.height > 0)
            picture = pictures_[tiles.size()]
                          .make(*tile.engine, {cameraFor(rule, tileSize_)})
                          .value_or(nullptr);
        tiles.push_back({rule, tile.change, tile.behaviour, std::move(picture)});
    }
    return tiles;
}

}  // namespace vida::life
