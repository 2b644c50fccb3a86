#include "ui/shell/imgui_layer.hpp"

#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <algorithm>
#include <utility>

#include "ui/widgets/look.hpp"

namespace vida::ui {

ImGuiLayer::ImGuiLayer(window::Window& window) : window_{window} {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiLayer::~ImGuiLayer() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiLayer::beginFrame(const window::Events& events, float scale) {
    if (const float old = std::exchange(scale_, scale); old != scale) {
        const auto units = static_cast<float>(std::max<Coord>(window_.size().width, 1));
        applyLook(scale,
                  std::max(static_cast<float>(window_.framebufferSize().width) / units, 1.0F));
        if (old != 0) reloadFontTexture();
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    keys_.beginFrame(events);
    ImGui::NewFrame();
}

void ImGuiLayer::endFrame() {
    ImGui::Render();
    keys_.endFrame();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace vida::ui
