#pragma once

#include <filesystem>
#include <optional>

#include "life/engines/gpu/gpu_engine.hpp"

namespace vida::life::gpu {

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
        Shape shape;
        std::unique_ptr<GpuEngine> engine;
        int passes = 1;
        /// Generations a second.
        double bestRate = 0;
    };

    /// Returns whether the run counted.
    Result<bool> time(Trial& trial, bool wait);

    gl::Device& device_;
    Kind kind_;
    Topology field_;
    std::vector<Trial> trials_;
    std::size_t turn_ = 0;
};

/// The shape last stored for this driver. A missing, damaged or outdated file holds none.
std::optional<Shape> loadTunedShape(const std::filesystem::path& file,
                                    const gl::Capabilities& driver, Kind kind, SizeClass size);
Status storeTunedShape(const std::filesystem::path& file, const gl::Capabilities& driver, Kind kind,
                       SizeClass size, const Shape& shape);

}  // namespace vida::life::gpu
