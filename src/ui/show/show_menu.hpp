#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "show/scene_writer.hpp"
#include "ui/app.hpp"
#include "ui/show/show_screen.hpp"
#include "ui/show/show_window.hpp"
#include "ui/widgets/file_dialog.hpp"

namespace vida::ui {

/// What the ordinary window can do with shows: start one, go back to one, add its view to one, and
/// show its world on a second screen.
class ShowMenu {
public:
    /// `describe` gives the world in front, as Mode::describeView does. `waiting` is null unless
    /// the window has taken over from a show. All must outlive it.
    ShowMenu(const Shell& shell, WindowParts& parts, WaitingShow* waiting,
             std::function<Launch()> describe);

    void addActions(std::vector<Action>& actions);
    /// Call once a frame, with the other overlays.
    void draw(const Rect& stage) {
        dialog_.poll();
        dialog_.draw(stage);
    }
    /// Call when framebuffer 0 holds the world and no panels.
    void mirror(const Frame& frame);
    [[nodiscard]] double idleSeconds() const { return dialog_.idleSeconds(); }
    /// The show that has been asked for since the last call, if any.
    std::optional<ShowLaunch> takeWanted() { return std::exchange(wanted_, std::nullopt); }

private:
    void addWritingActions(std::vector<Action>& actions);
    void playEndless();
    void play(const std::string& name, bool isFile);
    void chooseScript(FileDialog::Purpose purpose, const char* title,
                      std::function<void(const std::filesystem::path&)> chosen);
    /// Takes the view now, and returns what adds it to a script: a dialog may stay open for long.
    std::function<void(const std::filesystem::path&)> appendingView(bool afresh);
    void append(const std::filesystem::path& script, bool afresh, const show::ViewOfWorld& world);

    const Shell& shell_;
    WindowParts& parts_;
    WaitingShow* waiting_;
    std::function<Launch()> describe_;
    FileDialog dialog_;
    std::optional<ShowLaunch> wanted_;
    /// The script that was last played or added to.
    std::filesystem::path script_;
    ScreenWaker waker_;
};

}  // namespace vida::ui
