#include "window/headless.hpp"

#include "window/egl.hpp"
#include "window/gpus.hpp"
#include "window/window.hpp"

namespace vida::window {

Result<std::unique_ptr<gl::Context>> makeHeadlessContext() {
    bool foundDriver = false;
    const std::optional<Gpu>& chosen = chosenGpu();
    for (const EglDevice& device :
         chosen && chosen->device ? std::vector{*chosen->device} : eglDevices()) {
        EglDevice::Opened opened = device.open();
        if (opened.context) return std::move(opened.context);
        foundDriver = foundDriver || !opened.vendor.empty();
    }
    if (auto window = Window::open({.visible = false})) return std::move(*window);
    if (foundDriver) return fail("{}", tr(kOpenGlTooOld));
    return fail(
        "no OpenGL driver was found; install one (on Debian: libegl-mesa0 and libgl1-mesa-dri)");
}

}  // namespace vida::window
