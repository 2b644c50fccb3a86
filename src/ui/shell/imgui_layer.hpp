#pragma once

#include "ui/widgets/imgui_version.hpp"
#include "window/window.hpp"

namespace vida::ui {

/// Dear ImGui and its two back ends, on a window whose context is current.
class ImGuiLayer {
public:
    explicit ImGuiLayer(window::Window& window);
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;
    ~ImGuiLayer();

    /// Rebuilds the fonts when the scale has changed, as on a move to another screen.
    void beginFrame(const window::Events& events, float scale);
    /// Draws over framebuffer 0.
    void endFrame();

private:
    window::Window& window_;
    float scale_ = 0;
    KeyFeed keys_;
};

}  // namespace vida::ui
