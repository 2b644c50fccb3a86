#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lenia/model/world.hpp"

namespace vida::gl {
class Device;
}

namespace vida::lenia {

/// Steps a world. A GPU engine belongs to the thread of its device.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    [[nodiscard]] virtual std::string_view name() const = 0;

    /// Takes another world, or an edited copy of its own, at the cost of what differs. If it
    /// refuses, it keeps the one it had.
    Status load(const World& world);
    /// Returns when the steps are done. A world must have been loaded.
    Status advance(std::uint64_t steps);
    /// A GPU engine reads back the tiles that hold matter, and throws if its device was reset.
    const World& world();

protected:
    /// The world is valid. `held` is what the engine has now.
    virtual Status take(const World& world, const World& held) = 0;
    /// An engine that keeps the cells elsewhere leaves those of `held` for `fetch` to renew.
    virtual Status step(World& held, std::uint64_t steps) = 0;
    virtual void fetch(Field& /*field*/) {}

private:
    World world_;
};

using EnginePointer = std::unique_ptr<Engine>;

inline constexpr std::string_view kAutoEngine = "auto";

struct EngineResources {
    /// The graphics device, or why there is none. It is called only when one is needed.
    std::function<Result<gl::Device*>()> device;
    /// For `simd`; 0 means one a core.
    unsigned threads = 0;
};

/// Those that can run on this machine, the reference first.
std::vector<std::string> usableEngines(const EngineResources& resources);
/// Accepts `auto` and the name of any engine.
Status checkEngineName(std::string_view name);
/// With the world loaded. `auto` is a real GPU for a large field, and otherwise `simd`.
Result<EnginePointer> makeEngine(std::string_view name, const World& world,
                                 const EngineResources& resources = {});

}  // namespace vida::lenia
