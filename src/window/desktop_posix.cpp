#include "window/desktop.hpp"

#include <GLFW/glfw3.h>
#include <dlfcn.h>

namespace vida::window {
namespace {

// Xlib's functions are looked up by name, since Debian 12 has a GLFW for Wayland that comes without
// Xlib. Its header would also turn Status and KeyPress into macros.
using XlibId = unsigned long;
using XlibErrorHandler = int (*)(void* display, void* error);

template <class Signature>
Signature* xlibFunction(const char* name) {
    // GLFW has opened it already, so this only finds it.
    void* library = dlopen("libX11.so.6", RTLD_LAZY);
    return reinterpret_cast<Signature*>(dlsym(library, name));
}

/// Null unless GLFW is on X11.
void* x11Display() {
    const auto get = reinterpret_cast<void* (*)()>(dlsym(RTLD_DEFAULT, "glfwGetX11Display"));
    void* display = get != nullptr ? get() : nullptr;
    glfwGetError(nullptr);  // A GLFW for both complains when it is on Wayland.
    return display;
}

}  // namespace

void resetIdleTimer() {
    if (void* display = x11Display()) xlibFunction<int(void*)>("XResetScreenSaver")(display);
}

Result<Size> sizeOfForeignWindow(std::uint64_t id) {
    void* display = x11Display();
    if (display == nullptr) return fail("only under X11 can vida draw in another program's window");
    // The other window may go at any moment, and takes ours with it. Xlib's own handler would then
    // end the program.
    xlibFunction<XlibErrorHandler(XlibErrorHandler)>("XSetErrorHandler")(
        [](void* /*display*/, void* /*error*/) { return 0; });
    XlibId root = 0;
    int place = 0;
    unsigned width = 0;
    unsigned height = 0;
    unsigned unwanted = 0;
    const int found = xlibFunction<int(void*, XlibId, XlibId*, int*, int*, unsigned*, unsigned*,
                                       unsigned*, unsigned*)>("XGetGeometry")(
        display, id, &root, &place, &place, &width, &height, &unwanted, &unwanted);
    if (found == 0) return fail("there is no window with the id {:#x}", id);
    return Size{width, height};
}

void putInsideForeignWindow(GLFWwindow* window, std::uint64_t id) {
    const auto idOf =
        reinterpret_cast<XlibId (*)(GLFWwindow*)>(dlsym(RTLD_DEFAULT, "glfwGetX11Window"));
    xlibFunction<int(void*, XlibId, XlibId, int, int)>("XReparentWindow")(x11Display(),
                                                                          idOf(window), id, 0, 0);
    // GLFW's way to show a window would also take the keyboard.
    xlibFunction<int(void*, XlibId)>("XMapWindow")(x11Display(), idOf(window));
}

}  // namespace vida::window
