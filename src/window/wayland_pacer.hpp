#pragma once

#include <memory>

struct GLFWwindow;

namespace vida::window {

/// Keeps a Wayland window in step with its screen, in place of a swap interval. A compositor never
/// says that a window is hidden. It only stops asking for frames, and a swap that waits for its
/// turn then waits until the window is shown again.
class WaylandPacer {
public:
    /// Null unless the window is on Wayland. The window must outlive it.
    static std::unique_ptr<WaylandPacer> create(GLFWwindow* window);
    virtual ~WaylandPacer() = default;

    /// Call before each swap. Waits for the compositor to ask for a frame, but never for long.
    virtual void awaitTurn() = 0;
    /// Deals with events that have been read already, which GLFW would not wake for. Returns
    /// whether there were any.
    virtual bool catchUp() = 0;
    /// Whether the compositor has long left the last frame unshown.
    [[nodiscard]] virtual bool hidden() const = 0;
};

}  // namespace vida::window
