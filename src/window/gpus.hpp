#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "window/egl.hpp"

namespace vida::window {

/// A device that offers OpenGL 3.3 or later.
struct Gpu {
    /// As OpenGL names it.
    std::string renderer;
    bool software = false;
    /// Whether its driver is NVIDIA's own.
    bool nvidia = false;
    /// Nothing for the one that only a window can reach.
    std::optional<EglDevice> device;
};

/// In the order of `--gpu`, hardware first. It starts every driver, and leaves no context current.
std::vector<Gpu> listGpus();

/// Makes every later context, a window's too, be on that one of the list, or fail to open. A window
/// system takes the choice from the process's environment, so call it before any thread starts.
Status chooseGpu(std::size_t number);
const std::optional<Gpu>& chosenGpu();

/// The name of the device behind a context, which is made current.
std::string rendererOf(gl::Context& context);

/// Asks the system to open this process's windows on that device. It may not be able to.
void steerWindowsTo(const Gpu& gpu);

}  // namespace vida::window
