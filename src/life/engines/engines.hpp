#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "life/engine.hpp"
#include "life/engines/gpu/shape.hpp"

namespace vida::gl {
class Device;
struct Capabilities;
}  // namespace vida::gl

namespace vida::life {

inline constexpr std::string_view kAutoEngine = "auto";

/// What the machine offers to engines.
struct EngineResources {
    /// The graphics device, or why there is none. It is opened only when first asked for.
    std::function<Result<gl::Device*>()> device = [] {
        return Result<gl::Device*>{fail("there is no OpenGL device")};
    };
    /// For CPU engines; 0 means one a core.
    unsigned threads = 0;
    /// The cap on each engine that holds an unbounded world.
    std::size_t memoryBytes = std::size_t{2} << 30;
    /// Where the GPU engines' measured shapes are kept; empty for nowhere.
    std::filesystem::path tuningFile;
    /// Off, the packed engines step even what cannot change, so that a benchmark can compare.
    bool skipping = true;
    /// In place of the measured one, so that a benchmark can compare.
    std::optional<gpu::Shape> shape;

    [[nodiscard]] EngineResources withoutDevice() const;
};

using EnginePointer = std::unique_ptr<Engine>;

struct EngineType {
    std::string_view name;
    std::string_view summary;
    /// Whether it can run on this machine at all, or else why not.
    Status (*available)(const EngineResources&);
    Result<EnginePointer> (*make)(const Topology&, const Rule&, const EngineResources&);
    bool onDevice = false;
};

/// Every engine but `auto`.
std::span<const EngineType> engineTypes();
/// The names of those that can run on this machine.
std::vector<std::string> usableEngines(const EngineResources& resources);
/// Whether the engine of that name must stay on the thread that owns the GL context.
bool usesDevice(std::string_view name);
/// Accepts `auto` and the name of any engine.
Status checkEngineName(std::string_view name);

struct EnginePreference {
    std::string_view name;
    std::string_view reason;
};

/// The engines that `auto` tries for a new bounded field, in order. `driver` is null where there is
/// no OpenGL.
std::vector<EnginePreference> preferences(const gl::Capabilities* driver);

struct EngineChoice {
    EnginePointer engine;
    /// Why it is this one, as a sentence for the panel.
    std::string reason;
};

/// An empty world. `auto` takes the likeliest engine that fits, and an EngineChooser times it
/// later. A named one is never swapped.
Result<EngineChoice> makeEngine(std::string_view name, const Topology& topology, const Rule& rule,
                                const EngineResources& resources);

}  // namespace vida::life
