#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "ui/shell/toasts.hpp"
#include "ui/show/show_screen.hpp"
#include "ui/widgets/action.hpp"

namespace vida::ui {

/// A show that somebody gives: its keys, and its controls. With one screen those are a bar that
/// appears as the mouse moves. With a second screen they fill the first window.
class Presenter {
public:
    /// Both must outlive it. The script is empty for the endless show.
    Presenter(ShowScreen& screen, std::span<const show::Scene> script);

    /// Until the show ends or is left. Returns true if its field is to be taken over instead.
    Result<bool> play(const Stop& quit);

private:
    enum class Wish { Play, TakeOver, Leave };

    void addActions();
    void takeInput(const window::Events& events);
    /// While the screen is black, the first click only brings the picture back.
    void move(const show::Command& command);
    void setPaused(bool paused);
    void setBlank(bool blank);
    [[nodiscard]] std::string_view state() const;

    // These are in presenter_controls.cpp.
    void drawBar();
    void drawConsole();
    void drawButtons();
    void drawPreview(float width);
    void drawSceneList();
    [[nodiscard]] std::string standing() const;

    ShowScreen& screen_;
    std::span<const show::Scene> script_;
    std::vector<Action> actions_;
    Wish wish_ = Wish::Play;
    bool paused_ = false;
    bool blank_ = false;
    bool keysShown_ = false;
    /// Picked by a button, to be run between frames.
    std::function<void()> picked_;

    Toasts toasts_;
    PointerWatch pointer_;
    ScreenWaker waker_;
    Stop barShown_ = Stop::after(0);
    Clock::time_point start_ = Clock::now();
    /// The scene that the list was last scrolled to.
    std::uint64_t listed_ = 0;
};

}  // namespace vida::ui
