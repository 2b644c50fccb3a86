#include "life/engines/tuning.hpp"

#include "base/files.hpp"
#include "life/engines/gpu/tuner.hpp"

namespace vida::life {
namespace {

class ShapeTuning final : public Tuning {
public:
    ShapeTuning(gl::Device& device, gpu::Kind kind, gpu::SizeClass size, std::filesystem::path file)
        : driver_{device.capabilities()},
          kind_{kind},
          size_{size},
          file_{std::move(file)},
          tuner_{device, kind, size} {}

    bool proceed() override { return store(tuner_.proceed(false)); }

    void finish() override {
        while (!store(tuner_.proceed(true))) continue;
    }

private:
    bool store(const std::optional<gpu::Shape>& best) {
        // If it cannot be stored, engines go on with the default shape.
        if (best) static_cast<void>(gpu::storeTunedShape(file_, driver_, kind_, size_, *best));
        return best.has_value();
    }

    gl::Capabilities driver_;
    gpu::Kind kind_;
    gpu::SizeClass size_;
    std::filesystem::path file_;
    gpu::Tuner tuner_;
};

/// Measuring is wasted where its result cannot be kept.
bool canWrite(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    return !file.empty() && AtomicFile::create(file).has_value();
}

std::optional<gpu::Kind> kindNamed(std::string_view engine) {
    for (const gpu::Kind kind : {gpu::Kind::Compute, gpu::Kind::Fragment})
        if (engine == nameOf(kind)) return kind;
    return std::nullopt;
}

}  // namespace

std::unique_ptr<Tuning> Tuning::start(std::string_view engine, Size field,
                                      const EngineResources& resources) {
    const std::optional<gpu::Kind> kind = kindNamed(engine);
    if (!kind) return nullptr;
    const auto device = resources.device();
    const gpu::SizeClass size = gpu::sizeClassOf(field);
    if (!device ||
        gpu::loadTunedShape(resources.tuningFile, (*device)->capabilities(), *kind, size) ||
        !canWrite(resources.tuningFile))
        return nullptr;
    return std::make_unique<ShapeTuning>(**device, *kind, size, resources.tuningFile);
}

std::vector<gpu::Shape> shapesOf(std::string_view engine, Size field,
                                 const EngineResources& resources) {
    const std::optional<gpu::Kind> kind = kindNamed(engine);
    if (!kind) return {};
    const auto device = resources.device();
    if (!device) return {};
    return gpu::candidateShapes(*kind, (*device)->capabilities(), gpu::sizeClassOf(field));
}

}  // namespace vida::life
