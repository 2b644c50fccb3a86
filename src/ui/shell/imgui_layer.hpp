#pragma once

#include "platform/window.hpp"
#include "ui/imgui_version.hpp"

namespace vida::ui {

/// Dear ImGui and its two back ends, on a window whose context is current.
class ImGuiLayer {
public:
    explicit ImGuiLayer(platform::Window& window);
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;
    ~ImGuiLayer();

    /// Rebuilds the fonts when the scale has changed, as on a move to another screen.
    void beginFrame(const platform::Events& events, float scale);
    /// Draws over framebuffer 0.
    void endFrame();

private:
    platform::Window& window_;
    float scale_ = 0;
    KeyFeed keys_;
};

}  // namespace vida::ui
