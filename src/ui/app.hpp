#pragma once

#include <functional>

#include "ui/shell/mode.hpp"

namespace vida::ui {

// The two halves of runWindow, for whatever wants the window before the modes get it.

using WindowTask = std::function<Result<FrameFigures>(const Shell&)>;
/// Opens the window and its device, and closes them once the task is done. If the device is
/// reset, a new window goes on with the modes' worlds, or else begins the task again.
Result<FrameFigures> withWindow(const Launch& launch, simulation::Notices& notices,
                                const WindowTask& task);

/// Shows the mode that the launch names, which must exist, until the window is closed.
Result<FrameFigures> runModes(const Shell& shell);

}  // namespace vida::ui
