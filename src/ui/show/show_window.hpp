#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include "show/player.hpp"
#include "ui/shell/launch.hpp"

namespace vida::ui {

/// Who a show is for, which decides what input does.
enum class Audience {
    /// Keys move through the scenes, and one takes over the field.
    Presenter,
    /// A touch gives a few large controls, and nothing closes the window.
    Kiosk,
    /// Any input ends it, unless it is in another program's window.
    Screensaver,
};

struct ShowLaunch {
    show::Playlist playlist;
    /// The script, if it is a file.
    std::filesystem::path file;
    Audience audience = Audience::Presenter;
    bool fullScreen = true;
    std::optional<int> monitor;
    /// Whether the show goes to a second window, and the first has the presenter's controls.
    bool controls = false;
    /// How long a kiosk waits for its visitor before it goes back to the show.
    double idleSeconds = 45;
    /// As in window::WindowOptions.
    std::optional<std::uint64_t> parent;
    /// Called on the show's thread as the show ends, and as its field is taken over.
    std::function<void(const show::Player&)> report;
};

/// Opens a window for a show.
Result<FrameFigures> runShow(const ShowLaunch& show, const Launch& launch,
                             simulation::Notices& notices);

struct Shell;
struct WindowParts;

/// Plays a show in a window that is already open, between two of its frames.
Result<FrameFigures> playShow(const ShowLaunch& show, const Shell& shell, WindowParts& parts,
                              const Stop& quit);

}  // namespace vida::ui
