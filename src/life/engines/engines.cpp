#include "life/engines/engines.hpp"

#include <algorithm>
#include <new>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "life/engines/adaptive.hpp"
#include "life/engines/gpu/gpu_engine.hpp"
#include "life/engines/gpu/tuner.hpp"
#include "life/engines/growing.hpp"
#include "life/engines/growing_gpu.hpp"
#include "life/engines/hashlife/hashlife.hpp"
#include "life/engines/reference/reference.hpp"
#include "life/engines/simd/simd.hpp"

namespace vida::life {
namespace {

Status alwaysAvailable(const EngineResources& /*resources*/) {
    return {};
}

template <gpu::Kind Kind>
Status gpuAvailable(const EngineResources& resources) {
    VIDA_TRY(const gl::Device* device, resources.device());
    if (Kind == gpu::Kind::Compute && !device->capabilities().compute)
        return fail("it needs OpenGL 4.3, and this driver offers {}",
                    device->capabilities().version);
    return {};
}

template <gpu::Kind Kind>
Result<EnginePointer> makeGpu(const Topology& topology, const Rule& rule,
                              const EngineResources& resources) {
    VIDA_TRY(gl::Device * device, resources.device());
    const auto makeField = [device, resources](const Topology& field, const Rule& current) {
        return gpu::makeGpuEngine(
            *device, Kind, field, current,
            {.shape = resources.shape
                          ? resources.shape
                          : gpu::loadTunedShape(resources.tuningFile, device->capabilities(), Kind,
                                                gpu::sizeClassOf(field.size)),
             .skipping = resources.skipping});
    };
    return makeGrowingGpuEngine(*device, topology, rule, makeField, resources.memoryBytes);
}

Result<EnginePointer> makeSimd(const Topology& topology, const Rule& rule,
                               const EngineResources& resources) {
    return simd::makeSimdEngine(topology, rule, resources.threads,
                                topology.bounded() ? SIZE_MAX : resources.memoryBytes,
                                resources.skipping);
}

Result<EnginePointer> makeReference(const Topology& topology, const Rule& rule,
                                    const EngineResources& resources) {
    return makeGrowingEngine(topology, rule, reference::makeReferenceEngine, resources.memoryBytes);
}

Result<EnginePointer> makeHashLife(const Topology& topology, const Rule& rule,
                                   const EngineResources& resources) {
    return hashlife::makeHashLifeEngine(topology, rule, resources.memoryBytes);
}

constexpr EngineType kEngineTypes[] = {
    {"compute", translatable("Compute shader, many generations a pass"),
     gpuAvailable<gpu::Kind::Compute>, makeGpu<gpu::Kind::Compute>, true},
    {"fragment", translatable("Fragment shader, for OpenGL 3.3 to 4.2"),
     gpuAvailable<gpu::Kind::Fragment>, makeGpu<gpu::Kind::Fragment>, true},
    {"simd", translatable("Vector instructions on every core"), alwaysAvailable, makeSimd},
    {"hashlife", translatable("Memoised quadtree: huge leaps on the infinite plane"),
     alwaysAvailable, makeHashLife},
    {"reference", translatable("Plain CPU loops: slow, and the standard of truth"), alwaysAvailable,
     makeReference},
};

const EngineType* findEngineType(std::string_view name) {
    const auto* found = std::ranges::find(kEngineTypes, name, &EngineType::name);
    return found == std::end(kEngineTypes) ? nullptr : found;
}

Result<EnginePointer> makeNamed(std::string_view name, const Topology& topology, const Rule& rule,
                                const EngineResources& resources) {
    try {
        return findEngineType(name)->make(topology, rule, resources);
    } catch (const std::bad_alloc&) {
        return fail("out of memory for a {}x{} field; use a smaller size", topology.size.width,
                    topology.size.height);
    }
}

/// `auto` on the infinite plane starts on the CPU, which suits all but large, busy patterns.
Result<EngineChoice> makeAutoPlane(const Rule& rule, const EngineResources& resources) {
    VIDA_TRY(
        EnginePointer engine,
        makeAdaptiveEngine(
            rule, [&](const Rule& first) { return makeSimd({}, first, resources); },
            [resources](const Rule& current) { return makeHashLife({}, current, resources); }));
    return EngineChoice{
        std::move(engine),
        translatable("On the infinite plane, simd and hashlife take turns by measured speed.")};
}

}  // namespace

EngineResources EngineResources::withoutDevice() const {
    EngineResources rest = *this;
    rest.device = EngineResources{}.device;
    return rest;
}

std::vector<EnginePreference> preferences(const gl::Capabilities* driver) {
    if (driver == nullptr)
        return {{"simd", translatable("There is no GPU in use, so the CPU steps the cells.")}};
    if (driver->software)
        return {{"simd",
                 translatable(
                     "OpenGL is running on the CPU here, and vector code does that job faster.")}};
    return {driver->compute
                ? EnginePreference{"compute",
                                   translatable("This GPU has compute shaders. It is timed against "
                                                "simd once the run is busy.")}
                : EnginePreference{"fragment",
                                   translatable("This GPU has no compute shaders. It is timed "
                                                "against simd once the run is busy.")},
            {"simd", translatable("The GPU cannot hold this world.")}};
}

std::span<const EngineType> engineTypes() {
    return kEngineTypes;
}

std::vector<std::string> usableEngines(const EngineResources& resources) {
    std::vector<std::string> names;
    for (const EngineType& type : kEngineTypes)
        if (type.available(resources)) names.emplace_back(type.name);
    return names;
}

bool usesDevice(std::string_view name) {
    const EngineType* type = findEngineType(name);
    return type != nullptr && type->onDevice;
}

Status checkEngineName(std::string_view name) {
    if (name == kAutoEngine || findEngineType(name) != nullptr) return {};
    std::string names{kAutoEngine};
    for (const EngineType& type : kEngineTypes) names += fmt::format(", {}", type.name);
    return fail("'{}' is not an engine; use one of {}", printable(name), names);
}

Result<EngineChoice> makeEngine(std::string_view name, const Topology& topology, const Rule& rule,
                                const EngineResources& resources) {
    VIDA_CHECK(checkEngineName(name));
    if (name == kAutoEngine && topology.edges == Edges::Infinite)
        return makeAutoPlane(rule, resources);
    std::optional<Error> firstRefusal;
    std::vector<EnginePreference> tried{{name, translatable("Chosen by name.")}};
    if (name == kAutoEngine) {
        const auto device = resources.device();
        tried = preferences(device ? &(*device)->capabilities() : nullptr);
    }
    for (const EnginePreference& each : tried) {
        auto engine = makeNamed(each.name, topology, rule, resources);
        if (engine) return EngineChoice{std::move(*engine), std::string{each.reason}};
        if (!firstRefusal) firstRefusal = engine.error();
    }
    return tl::make_unexpected(*firstRefusal);
}

}  // namespace vida::life
