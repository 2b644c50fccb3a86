#pragma once

// What a window needs of the desktop, and GLFW does not offer.

#include <cstdint>

#include "base/geometry.hpp"
#include "base/result.hpp"

struct GLFWwindow;

namespace vida::window {

/// Starts the time until the screen blanks afresh. On Wayland it does nothing: there, GLFW keeps
/// the screen awake for a window that is full screen.
void resetIdleTimer();

/// Of another program's X11 window. From then on, errors of the X server are ignored.
Result<Size> sizeOfForeignWindow(std::uint64_t id);
/// Shows a hidden window as a child of that one, which must exist.
void putInsideForeignWindow(GLFWwindow* window, std::uint64_t id);

}  // namespace vida::window
