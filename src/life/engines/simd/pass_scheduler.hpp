#pragma once

#include "base/count.hpp"
#include "base/stop.hpp"
#include "base/thread_pool.hpp"
#include "life/engines/simd/window.hpp"
#include "life/engines/simd/woven/dense_path.hpp"

namespace vida::life::simd {

/// Runs passes over the tiles: finds the cells that could change, and shares them among threads.
/// Everything it is given must outlive it.
class PassScheduler {
public:
    PassScheduler(const Surface& surface, Tiles& tiles, const Kernels& kernels, ThreadPool& pool,
                  const Rule& rule, bool skipping, const std::optional<Backend>& backend);

    /// This and `step` change no cell if they throw std::bad_alloc.
    void setRule(const Rule& rule);
    void prepare() { dense_.prepare(tiles_); }
    /// Takes one pass of at most `generations`, and returns how many that was: 0 if cancelled.
    /// Fails, and changes no cell, if the next generation has one past kCoordLimit.
    Result<Count> step(const Count& generations, bool odd, const Stop& stop);
    [[nodiscard]] int longestPass() const { return longestPass_; }
    /// From now on each pass is recorded there, unless it is null.
    void recordInto(TiledHistory* history) { history_ = history; }

private:
    using Group = std::span<Tile* const>;
    /// A tile, after the place of its group.
    using Place = std::pair<Point, Tile*>;

    /// Forgets what is known of the past, which a new rule makes useless.
    void wakeAll();
    [[nodiscard]] int passLength(const Count& generations, const Stop& stop) const;
    void plan(const Pass& pass);
    /// Adds to the work whatever lies within `reach` of `box`.
    void spread(const Rect& box, Coord reach, bool restless);
    void group();
    /// These return false if the pass was cancelled.
    bool run(const Pass& pass, const Stop& stop);
    bool runParts(const Pass& pass, std::span<const Strip> strips, std::span<const Group> groups,
                  const Stop& stop);
    /// Whether the pass that has just run leaves a cell past the limits.
    [[nodiscard]] bool overshot() const;
    void commit();
    void forgetPlan();

    const Surface& surface_;
    Tiles& tiles_;
    const Kernels& kernels_;
    ThreadPool& pool_;
    Programs programs_;
    int longestPass_;
    bool skipping_;
    std::vector<Window> windows_;
    DensePath dense_;
    TiledHistory* history_ = nullptr;

    std::vector<Rect> seeds_;
    std::vector<Tile*> planned_;
    std::vector<Place> places_;
    std::vector<Group> groups_;
    bool expectOdd_ = false;
    /// The time that one awake tile took for one generation, when last measured.
    double tileSeconds_ = 2e-6;
};

}  // namespace vida::life::simd
