#pragma once

#include <filesystem>

#include "ui/window_parts.hpp"

namespace vida::ui {

/// A show whose field has been taken over.
struct WaitingShow {
    /// Its script, if that is a file.
    std::filesystem::path file;
    bool resumed = false;
};

/// Shows the mode that the launch names, which must exist, until the window is closed or the show
/// that is waiting is resumed.
Result<FrameFigures> runModes(const Shell& shell, WindowParts& parts,
                              WaitingShow* waiting = nullptr);

}  // namespace vida::ui
