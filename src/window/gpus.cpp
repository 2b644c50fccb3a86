#include "window/gpus.hpp"

#include <glad/gl.h>
#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "gl/device.hpp"
#include "window/window.hpp"

namespace vida::window {
namespace {

std::optional<Gpu>& gpuChoice() {
    static std::optional<Gpu> choice;
    return choice;
}

Gpu gpuBehind(gl::Context& context) {
    std::string renderer = rendererOf(context);
    const bool software = gl::isSoftware(renderer);
    return {std::move(renderer), software};
}

}  // namespace

std::string rendererOf(gl::Context& context) {
    context.makeCurrent();
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(context.function("glGetString"));
    const GLubyte* name = getString != nullptr ? getString(GL_RENDERER) : nullptr;
    return name != nullptr ? reinterpret_cast<const char*>(name) : "unknown";
}

std::vector<Gpu> listGpus() {
    std::vector<Gpu> gpus;
    for (const EglDevice& device : eglDevices()) {
        const EglDevice::Opened opened = device.open();
        if (!opened.context) continue;
        Gpu gpu = gpuBehind(*opened.context);
        gpu.nvidia = opened.vendor.find("NVIDIA") != std::string::npos;
        gpu.device = device;
        // Two cards may have one name. Anything else that repeats a name is another way to it.
        const bool card = device.kind == EglDevice::Kind::Hardware && !gpu.software;
        if (card || std::ranges::count(gpus, gpu.renderer, &Gpu::renderer) == 0)
            gpus.push_back(std::move(gpu));
    }
    std::stable_partition(gpus.begin(), gpus.end(), [](const Gpu& gpu) { return !gpu.software; });
    if (gpus.empty())
        if (const auto window = Window::open({.visible = false}))
            gpus.push_back(gpuBehind(**window));
    return gpus;
}

Status chooseGpu(std::size_t number) {
    const std::vector<Gpu> gpus = listGpus();
    if (gpus.empty()) return fail("there is no GPU {}, since no OpenGL driver was found", number);
    if (number >= gpus.size()) {
        std::string known;
        for (std::size_t i = 0; i < gpus.size(); ++i)
            known += tr("{}{} for {}", i > 0 ? ", " : "", i, printable(gpus[i].renderer));
        return fail("there is no GPU {}; use {}", number, known);
    }
    steerWindowsTo(gpuChoice().emplace(gpus[number]));
    return {};
}

const std::optional<Gpu>& chosenGpu() {
    return gpuChoice();
}

}  // namespace vida::window
