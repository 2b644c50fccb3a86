#pragma once

#include <cstdint>

#include "life/activity/activity.hpp"
#include "life/engine.hpp"
#include "life/sampler.hpp"

namespace vida::life {

/// Keeps the Activity of a region's blocks, whatever the engine. It compares each block's shade
/// with that of an even number of generations before, so still lifes and blinkers count as ash. Its
/// cost goes by the blocks and the samples, not by how far back the embers reach.
///
/// Without a deadline it samples at fixed generations, so a picture depends on neither the step nor
/// the engine. With one, it skips samples so as to take only a small share of the time.
class ActivityMeter : public Sampler {
public:
    /// Blocks are never smaller than this. With each level above it, things take twice as long to
    /// cross one, so all the times here double.
    static constexpr int kFinestLevel = 2;
    /// After this many generations, embers no longer show.
    static constexpr std::uint64_t kReach = 768;
    /// In shades. Otherwise a thick soup that dies in one generation would outglow all that
    /// follows.
    static constexpr int kMostChange = 96;
    /// It can be read at levels up to this far above the region's.
    static constexpr int kMostLevelsAbove = 5;

    [[nodiscard]] const Viewport& region() const { return region_; }
    /// Changes whenever the activity may have, other than by stepping. No two meters share one.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Keeps what is known of the cells that both regions hold.
    Status follow(const Viewport& region);
    /// Call before reading. Cells that have only just been put there count as changing.
    Status catchUp();

    Status advance(const Count& generations, const Stop& stop, const Step& step) final;
    void restart() final { started_ = false; }

protected:
    /// What one sample does to each block, in 65536ths:
    ///
    ///     change = min(difference of the shades << boost, kMostChange)
    ///     flame  = flame * flameKept / 65536 + change * ((65535 - flameKept) / 256)
    ///     embers = max(embers * embersKept / 65536, flame)
    struct Fading {
        std::uint16_t flameKept = 0;
        std::uint16_t embersKept = 0;
        int boost = 0;
    };

    explicit ActivityMeter(const Engine& engine) : engine_{engine} {}

    [[nodiscard]] const Engine& engine() const { return engine_; }
    /// Looks at the cells of `region()`. Each block's flame starts as 64 * min(shade, kMostChange),
    /// with no embers.
    virtual Status start() = 0;
    /// Likewise, but a block takes the activity that its top-left cell had in `before`, if any.
    virtual Status carry(const Viewport& before) = 0;
    /// Returns once the work is done, so that it can be timed.
    virtual Status sample(const Fading& fading) = 0;

private:
    /// The fewest generations between samples.
    [[nodiscard]] std::uint64_t shortestGap() const;
    [[nodiscard]] Count nextStretch(const Count& left, bool hurried) const;
    Status takeSample();

    const Engine& engine_;
    Viewport region_;
    std::uint64_t revision_ = 0;
    bool started_ = false;
    Count sinceSample_;
    /// In a hurry, how many generations to take at once: a power of two, which suits HashLife.
    std::uint64_t stretch_ = 0;
    double sampleSeconds_ = 0;
    Stop rest_ = Stop::after(0);
};

}  // namespace vida::life
