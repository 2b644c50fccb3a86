#include "lenia/engines/engine.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "gl/device.hpp"
#include "lenia/engines/gpu_engine.hpp"
#include "lenia/engines/reference.hpp"
#include "lenia/engines/simd_engine.hpp"

namespace vida::lenia {
namespace {

constexpr std::string_view kEngineNames[] = {"reference", "simd", "compute", "fragment"};

Result<gl::Device*> deviceFor(std::string_view name, const EngineResources& resources) {
    if (!resources.device) return fail("there is no OpenGL device");
    VIDA_TRY(gl::Device * device, resources.device());
    if (name == "compute" && !device->capabilities().compute)
        return fail("the compute engine needs OpenGL 4.3; use fragment or simd");
    return device;
}

Result<EnginePointer> makeEmptyEngine(std::string_view name, const EngineResources& resources) {
    VIDA_CHECK(checkEngineName(name));
    if (name == "reference") return makeReferenceEngine();
    if (name == "simd") return makeSimdEngine(resources.threads);
    VIDA_TRY(gl::Device * device, deviceFor(name, resources));
    return makeGpuEngine(*device, name == "compute");
}

}  // namespace

Status Engine::load(const World& world) {
    VIDA_CHECK(checkWorld(world));
    World copy = world;
    fetch(world_.field);
    VIDA_CHECK(take(copy, world_));
    world_ = std::move(copy);
    return {};
}

Status Engine::advance(std::uint64_t steps) {
    return step(world_, steps);
}

const World& Engine::world() {
    fetch(world_.field);
    return world_;
}

std::vector<std::string> usableEngines(const EngineResources& resources) {
    std::vector<std::string> names;
    for (const std::string_view name : kEngineNames)
        if (name == "reference" || name == "simd" || deviceFor(name, resources))
            names.emplace_back(name);
    return names;
}

Status checkEngineName(std::string_view name) {
    if (name == kAutoEngine || std::ranges::count(kEngineNames, name) > 0) return {};
    return fail("'{}' is not an engine for Lenia; use auto, reference, simd, compute or fragment",
                printable(name));
}

Result<EnginePointer> makeEngine(std::string_view name, const World& world,
                                 const EngineResources& resources) {
    if (name != kAutoEngine) {
        VIDA_TRY(EnginePointer engine, makeEmptyEngine(name, resources));
        VIDA_CHECK(engine->load(world));
        return engine;
    }
    // One core steps a smaller field in about the time of a round trip to the device.
    constexpr Coord kFewestCellsForGpu = Coord{512} * 512;
    if (world.field.size().width * world.field.size().height >= kFewestCellsForGpu) {
        const auto device = deviceFor("fragment", resources);
        if (device && !(*device)->capabilities().software) {
            auto engine = makeEngine((*device)->capabilities().compute ? "compute" : "fragment",
                                     world, resources);
            if (engine) return engine;
        }
    }
    return makeEngine("simd", world, resources);
}

}  // namespace vida::lenia
