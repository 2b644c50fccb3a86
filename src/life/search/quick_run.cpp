#include "life/search/quick_run.hpp"

#include <numeric>

#include "life/rules/background.hpp"

namespace vida::life::search {
namespace {

/// The generations between looks for tiny ships. The common periods divide it.
constexpr Coord kLookEvery = 24;
/// Larger ships, and periods over 2, are rare and cost more to look for.
constexpr Coord kLongLookEvery = 4 * kLookEvery;
constexpr Coord kLongestPeriod = 4096;
/// More tiles than this, all changing at once, are a soup that has exploded.
constexpr std::size_t kMostChangingTiles = 1000;
/// More ships than this come from a gun.
constexpr std::size_t kMostFlights = 1000;

}  // namespace

QuickRun::QuickRun(const BlockTable& table, ObjectMemo& memo, const TileKernels& kernels)
    : memo_{memo},
      plane_{storedSteps(table), kernels},
      alternates_{backgroundOf(table) == Background::Strobing} {}

void QuickRun::begin(std::span<const Point> soup, bool odd) {
    // This puts a plain soup in the middle of one tile, where it has most room to start.
    constexpr Coord kOrigin = Coord{kGridTiles / 2} * kTileCells + (kTileCells - 16) / 2;
    plane_.reset(odd);
    plane_.add(soup, {kOrigin, kOrigin});
    flights_.clear();
    sightings_.clear();
    changed_.clear();
    now_ = 0;
    odd_ = odd && alternates_;
}

bool QuickRun::advanceTo(Coord until) {
    while (now_ < until) {
        if (!flights_.clearWays(now_, until)) return false;
        now_ += plane_.advance(static_cast<int>(until - now_));
        if (plane_.overflowed()) return false;
    }
    return true;
}

void QuickRun::takeShipsOff(Coord until) {
    changed_.clear();
    forEachTile(plane_.grid().changed, plane_.grid().awakeColumns,
                [&](Tile tile) { changed_.push_back(tile); });
    tried_ = {};
    for (const Tile tile : changed_)
        if (!tried_.contains(Point{tile.column, tile.row})) tryTakeOff(tile, until);
}

void QuickRun::tryTakeOff(Tile tile, Coord until) {
    // Nearly all ships are tiny, and anything larger is mostly chaos. So larger ones are looked for
    // less often, and the largest only in an old soup.
    constexpr Coord kTinySide = 3;
    const Coord longestSide =
        now_ % kLongLookEvery != 0 ? kTinySide : std::min<Coord>(8 + now_ / 12, 256);
    Rect box = plane_.bounds(tile);
    if (box.empty() || std::max(box.width, box.height) > longestSide) return;
    Rect tiles{tile.column, tile.row, 1, 1};
    while (true) {
        const Rect wider = SmallPlane::tilesUnder(box.grown(Flights::kClearance));
        if (wider == tiles) break;
        for (auto column = static_cast<int>(wider.x); column < wider.right(); ++column) {
            for (auto row = static_cast<int>(wider.y); row < wider.bottom(); ++row) {
                if (tiles.contains(Point{column, row})) continue;
                const Rect more = plane_.bounds({column, row});
                if (!more.empty() && !plane_.changed({column, row})) return;  // That is debris.
                box = box.hull(more);
                if (std::max(box.width, box.height) > longestSide) return;
            }
        }
        tiles = wider;
    }

    tried_ = tiles;
    plane_.read(box, pieces_);
    memo_.choose(pieces_, odd_);
    // Running a new shape alone is slow, so it has to be tiny, or to have been seen in another
    // place.
    const Point corner = memo_.corner();
    Coord longestPeriod = sightings_.note(memo_.hash(), now_);
    if (sightings_.note(memo_.hash() * (2 * (corner.y << 16 | corner.x) + 3), now_) != 0) return;
    if (std::max(box.width, box.height) <= kTinySide)
        longestPeriod = std::max(longestPeriod, kLookEvery);
    if (longestPeriod == 0) return;
    const ObjectMemo::Cluster* cluster = memo_.periodic(std::min(longestPeriod, kLongestPeriod));
    if (cluster != nullptr && cluster->flight)
        flights_.takeOff(*cluster, memo_.corner(), tiles, now_, until);
}

/// If every changing tile has been as it is before, the longest time since then. Otherwise 0.
Coord QuickRun::repeatingPeriod() {
    if (now_ % kLongLookEvery != 0) return 0;
    Coord longest = 0;
    bool all = true;
    for (const Tile tile : changed_) {
        const Coord ago = sightings_.note(plane_.hash(tile), now_);
        all &= ago != 0;
        longest = std::max(longest, ago);
    }
    return all ? std::min(longest, kLongestPeriod) : 0;
}

/// The clusters keep apart for `longestPeriod`. If each comes back in place within that time, they
/// keep apart for ever.
bool QuickRun::proveSettled(Coord longestPeriod, SoupFate& fate) {
    fate.objects.clear();
    jointPeriod_ = 2;
    hasDebris_ = false;
    const auto count = [&](const ObjectMemo::Cluster& cluster) {
        for (const Kind kind : cluster.objects) fate.objects.push_back(kind);
        if (cluster.period > 2 && jointPeriod_ <= kLongestPeriod)
            jointPeriod_ = std::lcm(jointPeriod_, cluster.period);
    };
    while (plane_.takeCluster(pieces_)) {
        if (pieces_.empty()) continue;
        memo_.choose(pieces_, false);
        const ObjectMemo::Cluster* cluster = memo_.periodic(longestPeriod);
        if (cluster == nullptr || cluster->flight) return false;
        count(*cluster);
        hasDebris_ = true;
    }
    flights_.forEachShip(count);
    return true;
}

void QuickRun::run(std::span<const Point> soup, Coord limit, SoupFate& fate) {
    fate.end = SoupFate::End::Unknown;
    fate.exact = false;
    begin(soup, false);
    for (Coord nextProof = 0; now_ + kLookEvery <= limit && advanceTo(now_ + kLookEvery);) {
        takeShipsOff(now_ + kLookEvery);
        if (changed_.size() > kMostChangingTiles) fate.end = SoupFate::End::Exploded;
        if (changed_.size() > kMostChangingTiles || flights_.size() > kMostFlights) return;

        const bool asleep = plane_.asleep();
        const Coord period = asleep ? 2 : repeatingPeriod();
        if (period == 0 || (!asleep && now_ < nextProof) || !flights_.escaped(now_)) continue;
        const Coord watchedFrom = now_;
        plane_.watch(static_cast<int>(period));
        // The watch ran without guards, which is sound only if the ships were still out of reach.
        if (plane_.overflowed() || (!asleep && !flights_.escaped(watchedFrom))) return;
        if (proveSettled(period, fate)) {
            fate.end = SoupFate::End::Settled;
            fate.settledBy = watchedFrom;
            return;
        }
        if (asleep) return;
        now_ += period;
        nextProof = now_ + now_ / 4;
    }
}

/// Fills in every other generation, starting with the one that `cells` are of.
bool QuickRun::record(std::span<const Point> cells, bool odd, Record& record) {
    struct Share {
        std::int64_t population = 0;
        std::uint64_t hash = 0;
    };
    std::vector<Share> shares(std::size_t{kGridTiles} * kGridTiles);
    Share total;
    begin(cells, odd);
    for (std::size_t generation = odd ? 1 : 0; generation < record.hashes.size(); generation += 2) {
        const Coord until = now_ - now_ % kLookEvery + kLookEvery;
        if (now_ % kLookEvery == 0 && now_ > 0) takeShipsOff(until);
        if (!flights_.clearWays(now_, until)) return false;
        // Whatever has changed since the last count is awake.
        const TileGrid& grid = plane_.grid();
        forEachTile(grid.awake[grid.turn], grid.awakeColumns, [&](Tile tile) {
            Share& share = shares[tile.column * kGridTiles + tile.row];
            const Share fresh{plane_.population(tile), plane_.hash(tile)};
            total.population += fresh.population - share.population;
            total.hash += fresh.hash - share.hash;
            share = fresh;
        });
        record.populations[generation] = total.population + flights_.population(now_);
        // With a ship in the air, the world is like no other generation's.
        record.hashes[generation] = total.hash + (flights_.size() > 0 ? generation : 0);
        now_ += plane_.advance(2);
        if (plane_.overflowed()) return false;
    }
    return true;
}

std::optional<std::uint64_t> QuickRun::lifespan(std::span<const Point> soup,
                                                std::span<const Point> next, Coord limit) {
    SoupFate fate;
    run(soup, limit, fate);
    const bool hasShips = flights_.size() > 0;
    // Ships alone may all move alike, and then it is their cells that date the end.
    if (fate.end != SoupFate::End::Settled || jointPeriod_ > kLongestPeriod ||
        (hasShips && !hasDebris_))
        return std::nullopt;

    const auto period = static_cast<std::size_t>(jointPeriod_);
    Record all;
    all.populations.resize(fate.settledBy + period);
    all.hashes.resize(fate.settledBy + period);
    if (!record(soup, false, all) || !record(next, true, all)) return std::nullopt;
    const auto repeats = [&](std::size_t generation) {
        return all.populations[generation] == all.populations[generation + period] &&
               (hasShips || all.hashes[generation] == all.hashes[generation + period]);
    };
    std::uint64_t since = fate.settledBy;
    while (since > 0 && repeats(since - 1)) --since;
    return since;
}

}  // namespace vida::life::search
