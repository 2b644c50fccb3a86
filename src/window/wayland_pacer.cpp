#include "window/wayland_pacer.hpp"

#ifdef VIDA_HAS_WAYLAND
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <poll.h>
#include <wayland-client.h>
#include <cmath>
#include <utility>

#include "base/stop.hpp"
#endif

namespace vida::window {

#ifdef VIDA_HAS_WAYLAND
namespace {

class FrameCallbackPacer final : public WaylandPacer {
public:
    FrameCallbackPacer(wl_display* display, wl_surface* surface)
        : display_{display}, surface_{surface}, queue_{wl_display_create_queue(display)} {}
    FrameCallbackPacer(const FrameCallbackPacer&) = delete;
    FrameCallbackPacer& operator=(const FrameCallbackPacer&) = delete;
    ~FrameCallbackPacer() override {
        if (awaited_ != nullptr) wl_callback_destroy(awaited_);
        wl_event_queue_destroy(queue_);
    }

    void awaitTurn() override {
        constexpr double kLongestWait = 0.1;
        while (awaited_ != nullptr && secondsSince(askedAt_) < kLongestWait)
            if (!receive(kLongestWait - secondsSince(askedAt_))) return;
        if (awaited_ != nullptr) return;

        static constexpr wl_callback_listener kListener{
            [](void* pacer, wl_callback* /*callback*/, std::uint32_t /*time*/) {
                wl_callback_destroy(
                    std::exchange(static_cast<FrameCallbackPacer*>(pacer)->awaited_, nullptr));
            }};
        // The request takes effect with the swap. In a queue of its own, the answer can be waited
        // for without any input being handled in the middle of a frame.
        awaited_ = wl_surface_frame(surface_);
        wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(awaited_), queue_);
        wl_callback_add_listener(awaited_, &kListener, this);
        askedAt_ = Clock::now();
    }

    bool catchUp() override {
        receive(0);
        return wl_display_dispatch_pending(display_) > 0;
    }

    [[nodiscard]] bool hidden() const override {
        constexpr double kLongestFrame = 1;
        return awaited_ != nullptr && secondsSince(askedAt_) > kLongestFrame;
    }

private:
    /// Returns false if the connection has failed, which GLFW will report.
    bool receive(double seconds) {
        if (wl_display_prepare_read_queue(display_, queue_) == 0) {
            wl_display_flush(display_);
            pollfd connection{wl_display_get_fd(display_), POLLIN, 0};
            if (::poll(&connection, 1, static_cast<int>(std::ceil(1000 * std::abs(seconds)))) > 0)
                wl_display_read_events(display_);
            else
                wl_display_cancel_read(display_);
        }
        return wl_display_dispatch_queue_pending(display_, queue_) >= 0;
    }

    wl_display* display_;
    wl_surface* surface_;
    wl_event_queue* queue_;
    wl_callback* awaited_ = nullptr;
    Clock::time_point askedAt_;
};

}  // namespace

std::unique_ptr<WaylandPacer> WaylandPacer::create(GLFWwindow* window) {
    // Debian 12 has one GLFW for X11 and another for Wayland, and only that one has these.
    const auto getDisplay =
        reinterpret_cast<wl_display* (*)()>(dlsym(RTLD_DEFAULT, "glfwGetWaylandDisplay"));
    const auto getSurface =
        reinterpret_cast<wl_surface* (*)(GLFWwindow*)>(dlsym(RTLD_DEFAULT, "glfwGetWaylandWindow"));
    if (getDisplay == nullptr || getSurface == nullptr) return nullptr;
    wl_display* display = getDisplay();
    glfwGetError(nullptr);  // A GLFW for both complains when it is on X11.
    if (display == nullptr) return nullptr;
    return std::make_unique<FrameCallbackPacer>(display, getSurface(window));
}
#else
std::unique_ptr<WaylandPacer> WaylandPacer::create(GLFWwindow* /*window*/) {
    return nullptr;
}
#endif

}  // namespace vida::window
