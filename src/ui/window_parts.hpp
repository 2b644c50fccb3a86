#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "ui/shell/capture.hpp"
#include "ui/shell/imgui_layer.hpp"
#include "ui/shell/mode.hpp"
#include "ui/show/second_screen.hpp"
#include "ui/widgets/ui_map.hpp"

namespace vida::ui {

/// What a window has only one of. It serves the modes and the shows in turn, so a recording goes on
/// from one to the other.
struct WindowParts {
    explicit WindowParts(const Shell& shell) : imgui{shell.window}, capture{shell.notices} {}

    ImGuiLayer imgui;
    UiMap map;
    Capture capture;
    /// Null unless the world is being shown in a window of its own.
    std::unique_ptr<SecondScreen> second;
};

using WindowTask = std::function<Result<FrameFigures>(const Shell&, WindowParts&)>;

/// Opens the window and its device, and closes them once the task is done. If the device is
/// reset, a new window goes on with the modes' worlds, or else begins the task again. `parent` is
/// as in window::WindowOptions.
Result<FrameFigures> withWindow(const Launch& launch, simulation::Notices& notices,
                                const WindowTask& task,
                                std::optional<std::uint64_t> parent = std::nullopt);

}  // namespace vida::ui
