// Which screen a window is on, and how much of it the window takes.
#include <GLFW/glfw3.h>
#include <algorithm>
#include <span>

#include "window/desktop.hpp"
#include "window/window.hpp"

namespace vida::window {
namespace {

std::span<GLFWmonitor*> allMonitors() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    return {monitors, static_cast<std::size_t>(count)};
}

Rect areaOfMonitor(GLFWmonitor* monitor) {
    int x = 0;
    int y = 0;
    glfwGetMonitorPos(monitor, &x, &y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    return mode != nullptr ? Rect{x, y, mode->width, mode->height} : Rect{};
}

void fillMonitor(GLFWwindow* handle, GLFWmonitor* monitor) {
    if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr)
        glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

}  // namespace

GLFWmonitor* Window::monitor() const {
    if (fullScreen()) return glfwGetWindowMonitor(handle_);
    int x = 0;
    int y = 0;
    glfwGetWindowPos(handle_, &x, &y);
    const Point middle{x + size().width / 2, y + size().height / 2};
    for (GLFWmonitor* each : allMonitors())
        if (areaOfMonitor(each).contains(middle)) return each;
    return glfwGetPrimaryMonitor();
}

double Window::frameSeconds() const {
    GLFWmonitor* screen = monitor();
    const GLFWvidmode* mode = screen != nullptr ? glfwGetVideoMode(screen) : nullptr;
    // A virtual screen may have no rate.
    return 1.0 / (mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate : 60);
}

bool Window::fullScreen() const {
    return glfwGetWindowMonitor(handle_) != nullptr;
}

void Window::setFullScreen(bool on) {
    if (on == fullScreen()) return;
    if (!on)
        return glfwSetWindowMonitor(handle_, nullptr, windowed_.x, windowed_.y, windowed_.width,
                                    windowed_.height, GLFW_DONT_CARE);

    int x = 0;
    int y = 0;
    glfwGetWindowPos(handle_, &x, &y);
    windowed_ = Rect::at({x, y}, size());
    fillMonitor(handle_, monitor());
}

int Window::screenCount() const {
    return static_cast<int>(allMonitors().size());
}

int Window::screenNumber() const {
    const std::span<GLFWmonitor*> monitors = allMonitors();
    return static_cast<int>(std::ranges::find(monitors, monitor()) - monitors.begin()) + 1;
}

Status Window::moveToScreen(int number) {
    const std::span<GLFWmonitor*> monitors = allMonitors();
    if (number < 1 || number > screenCount()) {
        std::string known;
        for (std::size_t i = 0; i < monitors.size(); ++i) {
            const Rect area = areaOfMonitor(monitors[i]);
            known += fmt::format("{}{} ({}, {}x{})", i == 0 ? "" : ", ", i + 1,
                                 glfwGetMonitorName(monitors[i]), area.width, area.height);
        }
        return fail("there is no monitor {}; this desktop has {}", number, known);
    }
    const Rect area = areaOfMonitor(monitors[number - 1]);
    const Size wanted = fullScreen() ? windowed_.size() : size();
    windowed_ = Rect::at({area.x + std::max<Coord>(area.width - wanted.width, 0) / 2,
                          area.y + std::max<Coord>(area.height - wanted.height, 0) / 2},
                         wanted);
    if (fullScreen())
        fillMonitor(handle_, monitors[number - 1]);
    else
        glfwSetWindowPos(handle_, windowed_.x, windowed_.y);
    glfwGetError(nullptr);  // Wayland lets no window place itself, unless it is full screen.
    return {};
}

void Window::keepScreenAwake() {
    resetIdleTimer();
}

Status Window::fillParent() {
    if (!parent_) return {};
    VIDA_TRY(const Size wanted, sizeOfForeignWindow(*parent_));
    if (wanted != size()) glfwSetWindowSize(handle_, wanted.width, wanted.height);
    return {};
}

}  // namespace vida::window
