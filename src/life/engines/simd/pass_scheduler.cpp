// A cell that sees the same as it did n generations ago does what it did then. So a pass of an even
// length need only step what lies near a restless cell, and a single step what lies near a cell
// that has just changed.
#include "life/engines/simd/pass_scheduler.hpp"

#include <algorithm>
#include <atomic>

namespace vida::life::simd {
namespace {

int longestPassFor(const Topology& topology, const Rule& rule) {
    const bool stepsDeep = visitCases(
        rule.transition(), [](const BlockTable&) { return true; },
        [](const RangeCounts&) { return false; }, [](const MarkedTable&) { return true; },
        [](const StateTree&) { return true; });
    // Mirrored copies would evolve wrongly under a rule that is not its own mirror image.
    if (!stepsDeep || (topology.twisted() && !rule.isotropic())) return 1;
    if (topology.edges == Edges::Wall || !topology.bounded()) return kLongestPass;
    // A wide margin round a tiny field would be a great many copies of it.
    const Coord side = std::min(topology.size.width, topology.size.height);
    return static_cast<int>(std::clamp<Coord>(2 * side, 2, kLongestPass));
}

/// Whether `next` has the same rows as `box`, and starts at most `gap` cells to its right.
bool continuesRow(const Rect& box, const Rect& next, Coord gap) {
    return next.y == box.y && next.height == box.height && next.x >= box.x &&
           next.x - box.right() <= gap;
}

}  // namespace

PassScheduler::PassScheduler(const Surface& surface, Tiles& tiles, const Kernels& kernels,
                             ThreadPool& pool, const Rule& rule, bool skipping,
                             const std::optional<Backend>& backend)
    : surface_{surface},
      tiles_{tiles},
      kernels_{kernels},
      pool_{pool},
      programs_{rule},
      longestPass_{longestPassFor(surface.topology(), rule)},
      skipping_{skipping},
      windows_(pool.threads()),
      dense_{surface, rule, backend, pool.threads()} {}

void PassScheduler::setRule(const Rule& rule) {
    Programs programs{rule};
    const int longestPass = longestPassFor(surface_.topology(), rule);
    tiles_.setStates(rule.states());
    programs_ = std::move(programs);
    longestPass_ = longestPass;
    dense_.setRule(rule);
    wakeAll();
}

void PassScheduler::wakeAll() {
    tiles_.forEach([this](Tile& tile) { tiles_.noteEdit(tile, surface_.area()); });
}

Result<Count> PassScheduler::step(const Count& generations, bool odd, const Stop& stop) {
    if (programs_.alternates && odd != expectOdd_) wakeAll();  // The generation was set anew.
    expectOdd_ = odd;
    // It follows from the last pass. So the first is short, and newly loaded ash, which all
    // counts as busy, soon goes to sleep.
    const int length = passLength(generations, stop);
    const auto start = stop.deadline ? Clock::now() : Clock::time_point{};
    bool finished = false;
    try {
        const Pass pass{surface_, tiles_, kernels_, programs_, length, odd, skipping_, history_};
        plan(pass);
        finished = run(pass, stop);
        if (finished) dense_.review(length);
    } catch (...) {
        forgetPlan();
        tiles_.dropUnused();
        throw;
    }
    if (!finished) {
        forgetPlan();
        return Count{};
    }
    if (overshot()) {
        forgetPlan();
        tiles_.dropUnused();
        if (length > 1) return step(1, odd, stop);
        return fail(
            "the pattern has reached the limit of 2^61 cells from the origin; only the hashlife "
            "engine can run it further");
    }
    Count taken = length;
    if (planned_.empty())  // Nothing will ever change again, or nothing but what blinks.
        taken = length > 1 && generations.isOdd() ? generations - 1 : generations;
    else if (stop.deadline)
        tileSeconds_ = secondsSince(start) / static_cast<double>(planned_.size()) / length;
    commit();
    if (history_ != nullptr) history_->finishPass(taken);
    expectOdd_ = odd != taken.isOdd();
    return taken;
}

int PassScheduler::passLength(const Count& generations, const Stop& stop) const {
    const int longest =
        longestPass_ == kLongestPass ? dense_.longestPass(history_ != nullptr) : longestPass_;
    auto length = static_cast<int>(generations.atMost(longest));
    if (history_ != nullptr) length = std::min(length, history_->longestPass());
    if (length == 1) return 1;
    if (stop.deadline) {
        constexpr double kShortestSlice = 0.002;  // Short passes are slow: allow a little overrun.
        const double seconds = std::max(stop.secondsLeft(0), kShortestSlice);
        const double each = tileSeconds_ * static_cast<double>(tiles_.awake().size());
        if (each * length > seconds) length = std::max(2, static_cast<int>(seconds / each));
    }
    return length - length % 2;
}

void PassScheduler::plan(const Pass& pass) {
    const int generations = pass.generations;
    const Coord reach = Coord{generations} * programs_.range;
    // Spreading makes tiles, so the boxes are listed first.
    const auto spreadSeeds = [&](bool restless) {
        for (const Rect& box : seeds_) spread(box, reach, restless);
    };
    // In a soup, a whole row of tiles is one box, which saves most of the look-ups.
    const auto addSeed = [&](const Rect& box) {
        if (box.empty()) return;
        if (!seeds_.empty() && continuesRow(seeds_.back(), box, 2 * reach))
            seeds_.back() = seeds_.back().hull(box);
        else
            seeds_.push_back(box);
    };
    seeds_.clear();
    if (programs_.manyStates && programs_.manyStates->fillsEmptySpace) addSeed(surface_.area());
    for (const Tile* tile : tiles_.awake()) addSeed(tile->activity.restless);
    spreadSeeds(true);
    if (generations == 1) {
        seeds_.clear();
        tiles_.forEach([&](const Tile& tile) {
            if (!tile.activity.restless.contains(tile.activity.changed))
                addSeed(tile.activity.changed);
        });
        spreadSeeds(false);
    }
    for (Tile* tile : planned_)
        tile->work = widenedTo(tile->work, kUnitBits).intersection(surface_.area());
    group();
    dense_.plan(pass, planned_);
}

void PassScheduler::spread(const Rect& box, Coord reach, bool restless) {
    surface_.forEachPatch(box.grown(reach), [&](const Patch& patch) {
        const Rect source = patch.source();
        forEachTileCorner(source, [&](Point corner) {
            Tile& tile = tiles_.obtain(corner);
            if (tile.work.empty()) planned_.push_back(&tile);
            tile.work = tile.work.hull(source.intersection(tile.area()));
            tile.nearRestless |= restless;
        });
    });
}

// Reading order keeps a tile's neighbours in the cache. At long range several tiles share a window,
// so that its margin stays a small part of it.
void PassScheduler::group() {
    const Coord side = 6 * Coord{programs_.range};
    const Coord width = ceilDiv(side, kTileWidth) * kTileWidth;
    const Coord height = ceilDiv(side, kTileHeight) * kTileHeight;
    // A large world's tiles are not in the cache, so they are sorted by copies of their places.
    places_.clear();
    for (Tile* tile : planned_) {
        const Point corner = tile->corner;
        places_.emplace_back(height == kTileHeight
                                 ? corner
                                 : Point{floorDiv(corner.x, width), floorDiv(corner.y, height)},
                             tile);
    }
    std::ranges::stable_sort(places_, {}, &Place::first);
    groups_.clear();
    std::size_t first = 0;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        planned_[i] = places_[i].second;
        if (i + 1 < places_.size() && places_[i + 1].first == places_[i].first) continue;
        groups_.emplace_back(&planned_[first], i + 1 - first);
        first = i + 1;
    }
}

bool PassScheduler::run(const Pass& pass, const Stop& stop) {
    const std::span<const Strip> strips = dense_.strips();
    if (!strips.empty()) std::erase_if(groups_, [](Group group) { return group.front()->inStrip; });
    if (history_ == nullptr) return runParts(pass, strips, groups_, stop);
    // A recording cannot be taken back, so the tiles that have one go last, and are not cancelled.
    const auto recorded =
        std::stable_partition(groups_.begin(), groups_.end(), [this](Group group) {
            return std::ranges::none_of(
                group, [this](const Tile* tile) { return history_->keeps(tile->corner); });
        });
    const std::size_t unrecorded = dense_.skims() ? 0 : strips.size();
    return runParts(pass, strips.first(unrecorded), {groups_.begin(), recorded}, stop) &&
           runParts(pass, strips.subspan(unrecorded), {recorded, groups_.end()}, {});
}

bool PassScheduler::runParts(const Pass& pass, std::span<const Strip> strips,
                             std::span<const Group> groups, const Stop& stop) {
    // Waking a thread takes about as long as this many rows of Life.
    constexpr Coord kRowsWorthSharing = 20'000;
    // Copying a row in and out costs a few generations of it, and other rules cost more than Life.
    const Program& program = programs_.byParity[0];
    const bool costly = std::holds_alternative<TableProgram>(program) || programs_.range > 1 ||
                        programs_.manyStates;
    const Coord weight = Coord{pass.generations + 3} * (costly ? 8 : 1);
    Coord rows = 0;
    for (const Group& group : groups)
        for (const Tile* tile : group) rows += tile->work.height * weight;
    for (const Strip& strip : strips) rows += std::ssize(strip.tiles) * kTileHeight * weight / 2;

    constexpr std::size_t kMostTilesInCache = 1024;
    std::atomic<bool> cancelled = false;
    const auto job = [&](std::size_t index, unsigned thread) {
        // The next tile is read anyway, for this one's margin.
        const bool fetches = groups.size() > kMostTilesInCache && index + 2 < groups.size();
        if (stop.cancelled())
            cancelled = true;
        else
            windows_[thread].advance(pass, groups[index],
                                     fetches ? groups[index + 2].front() : nullptr);
    };
    const auto stripJob = [&](const Strip& strip, unsigned thread) {
        if (stop.cancelled())
            cancelled = true;
        else
            dense_.advance(pass, strip, thread);
    };
    if (rows < kRowsWorthSharing) {
        for (const Strip& strip : strips) stripJob(strip, 0);
        for (std::size_t index = 0; index < groups.size(); ++index) job(index, 0);
        return !cancelled;
    }
    // Neighbours go to one thread, in runs short enough for the threads to finish together.
    const std::size_t each = std::clamp<std::size_t>(groups.size() / pool_.threads() / 24, 1, 64);
    const std::size_t runs = (groups.size() + each - 1) / each;
    pool_.forEach(strips.size() + runs, [&](std::size_t index, unsigned thread) {
        if (index < strips.size()) return stripJob(strips[index], thread);
        const std::size_t part = index - strips.size();
        for (std::size_t i = part * each; i < std::min(groups.size(), (part + 1) * each); ++i)
            job(i, thread);
    });
    return !cancelled;
}

bool PassScheduler::overshot() const {
    const Rect& limits = surface_.limits();
    return std::ranges::any_of(planned_, [&](const Tile* tile) {
        return !limits.contains(tile->work) && !limits.contains(tile->spare.box());
    });
}

void PassScheduler::commit() {
    for (Tile* tile : planned_) {
        std::swap(tile->cells, tile->spare);
        tile->activity = tile->nextActivity;
        tile->counted = false;
    }
    tiles_.keepAwake(planned_);
    forgetPlan();
}

void PassScheduler::forgetPlan() {
    for (Tile* tile : planned_) {
        tile->work = {};
        tile->nearRestless = false;
        tile->inStrip = false;
    }
    planned_.clear();
}

}  // namespace vida::life::simd
