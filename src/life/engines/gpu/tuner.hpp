#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "life/engines/gpu/gpu_engine.hpp"

namespace vida::life::gpu {

struct TimedShape {
    Shape shape;
    /// Generations a second, or 0 if it has not been timed.
    double bestRate = 0;
};

/// Whether a shape that is only shallower than `shape` was no quicker than one shallower still.
/// Deep kernels are the slowest to compile, so `shape` is then not tried.
bool depthStoppedHelping(const Shape& shape, std::span<const TimedShape> timed);

/// Finds the quickest shape for a device by timing each candidate on a soup. It works in short
/// steps, so that a window can tune between frames.
class Tuner {
public:
    Tuner(gl::Device& device, Kind kind, SizeClass size);

    /// Times one short run of a candidate, if its kernel is built or `wait` is set. Returns the
    /// best shape once all have been timed.
    std::optional<Shape> proceed(bool wait);

private:
    struct Trial {
        std::unique_ptr<GpuEngine> engine;
        int passes = 1;
    };

    /// Returns whether the run counted.
    Result<bool> time(TimedShape& candidate, Trial& trial, bool wait);

    gl::Device& device_;
    Kind kind_;
    Topology field_;
    // These two share their indices.
    std::vector<TimedShape> candidates_;
    std::vector<Trial> trials_;
    std::size_t turn_ = 0;
};

/// The shape last stored for this driver. A missing, damaged or outdated file holds none.
std::optional<Shape> loadTunedShape(const std::filesystem::path& file,
                                    const gl::Capabilities& driver, Kind kind, SizeClass size);
Status storeTunedShape(const std::filesystem::path& file, const gl::Capabilities& driver, Kind kind,
                       SizeClass size, const Shape& shape);

}  // namespace vida::life::gpu
