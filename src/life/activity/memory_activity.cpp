#include "life/activity/memory_activity.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vida::life {
namespace {

/// At -O2, compilers make vectors only of loops of a fixed length, over memory that cannot overlap.
constexpr Coord kActivityBatch = 64;

void warmBatch(const Shade* __restrict before, const Shade* __restrict now,
               std::uint16_t* __restrict flames, std::uint16_t* __restrict embers,
               std::uint16_t flameKept, std::uint16_t embersKept, std::int16_t boost) {
    constexpr std::int16_t kMost = ActivityMeter::kMostChange;
    const auto gain = static_cast<std::uint16_t>((65535 - flameKept) / 256);
    const auto part = [](std::uint16_t whole, std::uint16_t share) {
        return static_cast<std::uint16_t>(std::uint32_t{whole} * share >> 16);
    };
    for (Coord i = 0; i < kActivityBatch; ++i) {
        const Shade high = before[i] > now[i] ? before[i] : now[i];
        const Shade low = before[i] > now[i] ? now[i] : before[i];
        const auto boosted = static_cast<std::int16_t>(static_cast<Shade>(high - low) * boost);
        const std::int16_t change = boosted > kMost ? kMost : boosted;
        const auto flame = static_cast<std::uint16_t>(part(flames[i], flameKept) + change * gain);
        const std::uint16_t faded = part(embers[i], embersKept);
        flames[i] = flame;
        embers[i] = faded > flame ? faded : flame;
    }
}

/// Adds a row, which may be read up to a batch past its end.
void addActivityRow(const std::uint16_t* __restrict row, Coord count,
                    std::uint32_t* __restrict sums) {
    for (Coord first = 0; first < count; first += kActivityBatch)
        for (Coord i = 0; i < kActivityBatch; ++i) sums[first + i] += row[first + i];
}

/// From the sums of the columns under a row of blocks to the blocks' means, rounded up.
[[gnu::always_inline]] inline void averageActivity(const std::uint32_t* flames,
                                                   const std::uint32_t* embers, int levels,
                                                   Coord count, Activity* out) {
    const Coord side = Coord{1} << levels;
    for (Coord x = 0; x < count; ++x) {
        std::uint32_t flame = (1U << 2 * levels) - 1;
        std::uint32_t ember = flame;
        for (Coord i = 0; i < side; ++i) {
            flame += flames[x * side + i];
            ember += embers[x * side + i];
        }
        out[x] = {static_cast<std::uint16_t>(flame >> 2 * levels),
                  static_cast<std::uint16_t>(ember >> 2 * levels)};
    }
}

}  // namespace

void MemoryActivity::look(std::vector<Shade>& shades) const {
    const Coord count = region().blocks.width * region().blocks.height;
    shades.resize((count / kActivityBatch + 2) * kActivityBatch);
    engine().shade(region(), std::span{shades}.first(count));
}

Status MemoryActivity::start() {
    look(sampled_);
    flames_.resize(sampled_.size());
    std::ranges::transform(sampled_, flames_.begin(), [](Shade shade) {
        return static_cast<std::uint16_t>(std::min<int>(shade, kMostChange) * 64);
    });
    embers_.assign(sampled_.size(), 0);
    return {};
}

Status MemoryActivity::carry(const Viewport& before) {
    look(sampled_);
    const auto oldFlames = std::exchange(flames_, std::vector<std::uint16_t>(sampled_.size()));
    const auto oldEmbers = std::exchange(embers_, std::vector<std::uint16_t>(sampled_.size()));
    const Viewport& now = region();
    const Point way = now.corner - before.corner;
    const Rect known = Rect::at({}, before.blocks);
    for (Coord y = 0; y < now.blocks.height; ++y) {
        for (Coord x = 0; x < now.blocks.width; ++x) {
            const Point old{(way.x + (x << now.level)) >> before.level,
                            (way.y + (y << now.level)) >> before.level};
            if (!known.contains(old)) continue;
            flames_[y * now.blocks.width + x] = oldFlames[old.y * known.width + old.x];
            embers_[y * now.blocks.width + x] = oldEmbers[old.y * known.width + old.x];
        }
    }
    return {};
}

Status MemoryActivity::sample(const Fading& fading) {
    look(fresh_);
    for (Coord i = 0; i < std::ssize(fresh_); i += kActivityBatch)
        warmBatch(&sampled_[i], &fresh_[i], &flames_[i], &embers_[i], fading.flameKept,
                  fading.embersKept, static_cast<std::int16_t>(1 << fading.boost));
    std::swap(sampled_, fresh_);
    return {};
}

void MemoryActivity::describe(const Viewport& viewport, std::span<Activity> blocks) const {
    const Viewport& kept = region();
    const int levels = viewport.level - kept.level;
    const Coord side = Coord{1} << levels;
    const Point way = viewport.corner - kept.corner;
    const Rect seen = Rect::at({way.x >> kept.level, way.y >> kept.level},
                               {viewport.blocks.width * side, viewport.blocks.height * side});
    std::array<std::vector<std::uint32_t>, 2> sums;
    for (Coord row = 0; row < viewport.blocks.height; ++row) {
        for (auto& each : sums) each.assign(seen.width + kActivityBatch, 0);
        const Rect part = Rect{seen.x, seen.y + row * side, seen.width, side}.intersection(
            Rect::at({}, kept.blocks));
        for (Coord y = part.y; y < part.bottom(); ++y) {
            const Coord first = y * kept.blocks.width + part.x;
            addActivityRow(&flames_[first], part.width, &sums[0][part.x - seen.x]);
            addActivityRow(&embers_[first], part.width, &sums[1][part.x - seen.x]);
        }
        if (!part.empty())
            for (auto& each : sums) std::fill(each.begin() + part.right() - seen.x, each.end(), 0);

        Activity* out = &blocks[row * viewport.blocks.width];
        // The two usual cases get loops of their own, with the inner one unrolled.
        if (levels == 0)
            averageActivity(sums[0].data(), sums[1].data(), 0, viewport.blocks.width, out);
        else if (levels == 1)
            averageActivity(sums[0].data(), sums[1].data(), 1, viewport.blocks.width, out);
        else
            averageActivity(sums[0].data(), sums[1].data(), levels, viewport.blocks.width, out);
    }
}

}  // namespace vida::life
