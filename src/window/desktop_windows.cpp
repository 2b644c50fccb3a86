#include "window/desktop.hpp"

#include <windows.h>

namespace vida::window {

void resetIdleTimer() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

Result<Size> sizeOfForeignWindow(std::uint64_t /*id*/) {
    return fail("only under X11 can vida draw in another program's window");
}

void putInsideForeignWindow(GLFWwindow* /*window*/, std::uint64_t /*id*/) {}

}  // namespace vida::window
