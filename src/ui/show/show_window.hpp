#pragma once

#include "show/scene.hpp"
#include "ui/shell/launch.hpp"

namespace vida::ui {

struct ShowLaunch {
    show::SceneSource sceneSource;
    bool fullScreen = true;
    /// Called as the show ends, with how many scenes it opened.
    std::function<void(std::uint64_t)> reportScenes;
};

/// Plays a show in the window, with no panels or pointer. Esc closes it; any other key, or the
/// mouse, turns it into the ordinary window on the field as it stands.
Result<FrameFigures> runShow(const ShowLaunch& show, const Launch& launch,
                             simulation::Notices& notices);

class ImGuiLayer;
class UiMap;
struct Shell;

/// Plays the endless show in a window that is already open, between two of its frames, until any
/// key or the mouse is used.
Status playInterlude(const Shell& shell, ImGuiLayer& imgui, UiMap& map, const Stop& quit);

}  // namespace vida::ui
