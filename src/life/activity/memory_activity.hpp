#pragma once

#include <span>
#include <vector>

#include "life/activity/activity_meter.hpp"

namespace vida::life {

/// An ActivityMeter in main memory.
class MemoryActivity final : public ActivityMeter {
public:
    explicit MemoryActivity(const Engine& engine) : ActivityMeter{engine} {}

    /// Writes the mean for each block of a viewport, rounded up, in reading order. Outside the
    /// region there is none.
    void describe(const Viewport& viewport, std::span<Activity> blocks) const;

private:
    Status start() override;
    Status carry(const Viewport& before) override;
    Status sample(const Fading& fading) override;
    /// Fills `shades`, and pads it to whole batches.
    void look(std::vector<Shade>& shades) const;

    std::vector<Shade> sampled_;
    std::vector<Shade> fresh_;
    std::vector<std::uint16_t> flames_;
    std::vector<std::uint16_t> embers_;
};

}  // namespace vida::life
