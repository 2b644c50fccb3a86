#pragma once

#include <memory>
#include <optional>

#include "gl/device.hpp"
#include "life/engine.hpp"
#include "life/engines/gpu/moves.hpp"
#include "life/engines/gpu/shape.hpp"

namespace vida::life::gpu {

/// Larger blocks would run into llvmpipe's silent limit of 65,535 loop iterations an invocation.
inline constexpr int kMaxShadeLevel = kMaxBoundedLevel;

/// An engine whose cells live in textures, and can be shown without passing through the CPU.
class GpuEngine : public Engine {
public:
    /// Whether the quickest kernel for the rule is built. If not, it is now on its way.
    virtual bool atFullSpeed() = 0;
    /// Steps so many strides with no wait between them, and returns their seconds. Only at full
    /// speed.
    virtual Result<double> timePasses(int passes) = 0;

    [[nodiscard]] virtual const Storage& storage() const = 0;
    /// Replaces every cell by those moved from a Storage of as many planes, which may be its own.
    /// For a field that nobody else watches: it changes neither `revision` nor the history.
    virtual Status takeCells(const Storage& from, std::vector<Move> moves) = 0;

protected:
    using Engine::Engine;
};

struct Options {
    /// The default is the likeliest for the driver.
    std::optional<Shape> shape;
    /// Folds as if the device had this limit.
    std::optional<int> maxTextureSize;
    /// Whether what cannot change is skipped.
    bool skipping = true;
};

/// For every rule on every bounded field. The device must outlive the engine.
Result<std::unique_ptr<GpuEngine>> makeGpuEngine(gl::Device& device, Kind kind,
                                                 const Topology& topology, const Rule& rule,
                                                 const Options& options = {});

}  // namespace vida::life::gpu
