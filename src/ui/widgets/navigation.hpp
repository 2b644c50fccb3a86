#pragma once

#include <imgui.h>

#include "ui/widgets/action.hpp"
#include "view/navigator.hpp"

namespace vida::ui {

/// Dear ImGui measures in the window's units and a camera in pixels. They differ on Retina screens.
glm::dvec2 toPixel(ImVec2 point);
ImVec2 toPoint(glm::dvec2 pixel);

/// Whether the pointer is over the world and not over a panel.
bool pointerOverWorld();

/// The wheel zooms at the pointer, and the middle or right button pans. Call once a frame.
void navigateByPointer(view::Navigator& navigator);

/// The keys that zoom and pan. The navigator must outlive the actions.
void addNavigationActions(std::vector<Action>& actions, view::Navigator& navigator,
                          std::function<void()> fit);

}  // namespace vida::ui
