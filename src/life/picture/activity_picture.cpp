#include "life/picture/activity_picture.hpp"

#include <algorithm>
#include <memory>

#include "life/activity/memory_activity.hpp"
#include "life/picture/texture_activity.hpp"
#include "life/picture/viewports.hpp"

namespace vida::life {
namespace {

/// All of a 4096 by 4096 field, or of a 16:9 one that is about as large, at 6 bytes a block.
constexpr double kMostActivityBlocks = 5 << 18;
/// Beyond this a sample would be due once in years, and margins would overflow.
constexpr int kHighestActivityLevel = 40;

double blocksIn(const Viewport& viewport) {
    return static_cast<double>(viewport.blocks.width) * static_cast<double>(viewport.blocks.height);
}

ActivityMeter* meterOf(const Engine& engine) {
    return dynamic_cast<ActivityMeter*>(engine.sampler());
}

Viewport activityRegion(const Topology& topology, const Rect& seen, Size picture) {
    constexpr Coord kLongestSide = 8192;  // Of a texture.
    const auto fits = [](const Viewport& region, double most) {
        return blocksIn(region) <= most &&
               std::max(region.blocks.width, region.blocks.height) <= kLongestSide;
    };
    if (topology.bounded())
        if (const Viewport all = blocksOver(topology.area(), topology, ActivityMeter::kFinestLevel);
            fits(all, kMostActivityBlocks))
            return all;
    // With a margin, so that a move of the view finds its cells known.
    const Rect cells =
        seen.grown(std::min(seen.width, seen.height) / 8 + 1024).intersection(topology.area());
    const double most = std::max(kMostActivityBlocks, 2 * blocksIn({{}, picture}));
    for (int level = ActivityMeter::kFinestLevel;; ++level)
        if (const Viewport region = blocksOver(cells, topology, level); fits(region, most))
            return region;
}

}  // namespace

Status keepActivityFor(Engine& engine, const Rect& seen, Size picture) {
    if (seen.empty()) return {};
    const Topology& topology = engine.topology();
    Viewport wanted = activityRegion(topology, seen, picture);
    if (wanted.level > (topology.bounded() ? kMaxBoundedLevel : kHighestActivityLevel)) {
        engine.setSampler(nullptr);
        return {};
    }
    ActivityMeter* meter = meterOf(engine);
    if (meter != nullptr) {
        const Viewport& kept = meter->region();
        if (kept.level == wanted.level && kept.cells().contains(seen) &&
            blocksIn(kept) <= 4 * blocksIn(wanted))
            wanted = kept;
    }
    const bool onDevice = engine.shadesOnDevice(wanted);
    if (meter == nullptr || (onDevice && dynamic_cast<TextureActivity*>(meter) == nullptr)) {
        if (onDevice)
            engine.setSampler(std::make_unique<TextureActivity>(engine));
        else
            engine.setSampler(std::make_unique<MemoryActivity>(engine));
    }
    return meterOf(engine)->follow(wanted);
}

Result<std::uint64_t> activityRevision(Engine& engine) {
    ActivityMeter* meter = meterOf(engine);
    if (meter == nullptr) return 0;
    VIDA_CHECK(meter->catchUp());
    return meter->revision();
}

Result<bool> fillActivity(ActivityMap& map, Engine& engine, const Viewport& viewport) {
    ActivityMeter* meter = meterOf(engine);
    if (meter == nullptr || viewport.cells().intersection(meter->region().cells()).empty())
        return false;
    const Topology& topology = engine.topology();
    const int kept = meter->region().level;
    if (viewport.level > kept + ActivityMeter::kMostLevelsAbove + 3) return false;
    const int level = std::clamp(viewport.level, kept, kept + ActivityMeter::kMostLevelsAbove);
    const Viewport squares = blocksOver(
        viewport.cells().grown(ActivityMap::kMargin << level).intersection(topology.area()),
        topology, level + ActivityMap::kSquareLevels);
    map.viewport = blocksOver(squares.cells(), topology, level);

    auto* onDevice = dynamic_cast<TextureActivity*>(meter);
    map.onDevice = onDevice != nullptr;
    if (map.onDevice) {
        VIDA_TRY(const gl::Texture* texture,
                 map.texture.beginWriting(kActivityFormat, map.viewport.blocks));
        VIDA_CHECK(onDevice->describeInto(map.viewport, *texture));
        map.texture.endWriting();
    } else {
        map.blocks.resize(map.viewport.blocks.width * map.viewport.blocks.height);
        static_cast<MemoryActivity*>(meter)->describe(map.viewport, map.blocks);
    }
    return true;
}

}  // namespace vida::life
