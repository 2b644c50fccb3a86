#include "ui/show/presenter.hpp"

#include <imgui.h>
#include <utility>

#include "ui/widgets/widgets.hpp"

namespace vida::ui {
namespace {

constexpr double kPresenterBarSeconds = 2.5;

}  // namespace

Presenter::Presenter(ShowScreen& screen, std::span<const show::Scene> script)
    : screen_{screen}, script_{script} {
    addActions();
}

void Presenter::addActions() {
    const Shell& shell = screen_.shell();
    WindowParts& parts = screen_.parts();
    const auto fullScreen = [&] {
        window::Window& shown = parts.second ? parts.second->window() : shell.window;
        shown.setFullScreen(!shown.fullScreen());
    };
    // A clicker's buttons send PageDown and PageUp or arrows, a full stop or B, and F5.
    actions_ = {
        {"next",
         translatable("Next scene"),
         {"PageDown", "Right", "~Down"},
         [this] { move(show::GoOn{}); }},
        {"previous",
         translatable("Previous scene"),
         {"PageUp", "Left", "~Up"},
         [this] { move(show::GoBack{}); }},
        {"first", translatable("First scene"), {"Home"}, [this] { move(show::GoTo{0}); }},
        {"pause",
         translatable("Pause, or go on"),
         {"Space", "~P"},
         [this] { setPaused(!paused_); }},
        {"blank",
         translatable("Make the screen black, or bring the picture back"),
         {"B", "."},
         [this] { setBlank(!blank_); }},
        {"resume",
         translatable("Resume the show"),
         {"~F5", "~Shift+F5"},
         [this] { setPaused(false); }},
        {"take over",
         translatable("Take over the field; F5 resumes the show"),
         {"Enter"},
         [this] { wish_ = Wish::TakeOver; }},
        {"leave", translatable("Leave the show"), {"Escape"}, [this] { wish_ = Wish::Leave; }}};
    groupActions(actions_, 0, ActionGroup::Running);
    actions_.push_back(
        {"second screen",
         translatable("Put the show on a second screen, and the controls here"),
         {"C"},
         [&] { shell.notices.check(toggleSecondScreen(parts.second, shell.window)); }});
    actions_.push_back({"full screen", translatable("Full screen"), {"F11"}, fullScreen});
    parts.capture.addActions(actions_);
    actions_.push_back({"keys", translatable("List of keys"), {"H", "~F1", "~?"}, [this] {
                            keysShown_ = !keysShown_;
                        }});
    actions_.push_back(
        {"quit", translatable("Quit"), {"Ctrl+Q"}, [&] { shell.window.requestClose(); }});
    groupActions(actions_, 0, ActionGroup::Window);
}

void Presenter::move(const show::Command& command) {
    if (blank_) return setBlank(false);
    paused_ = false;
    screen_.runner().send(command);
}

void Presenter::setPaused(bool paused) {
    paused_ = paused;
    setBlank(false);
}

void Presenter::setBlank(bool blank) {
    blank_ = blank;
    screen_.runner().send(show::SetPaused{paused_ || blank_});
}

std::string_view Presenter::state() const {
    const show::SessionStatus& frame = screen_.frame();
    if (frame.pastEnd) return "ended";
    if (frame.paused) return blank_ ? "blank" : "paused";
    return frame.waiting ? "waiting" : "playing";
}

void Presenter::takeInput(const window::Events& events) {
    if (picked_) std::exchange(picked_, nullptr)();
    const bool onPicture = screen_.parts().second || !ImGui::GetIO().WantCaptureMouse;
    if (events.clicks > 0 && onPicture) move(show::GoOn{});
    bool lost = pointer_.movedIn(events);
    for (const window::KeyPress& press : events.keys) {
        const Action* action = actionOf(actions_, press);
        lost = lost || action == nullptr;
        if (press.key == "Escape" && std::exchange(keysShown_, false)) continue;
        if (action != nullptr && !press.repeat) action->run();
    }
    // The bar tells whoever is looking for the controls where they are.
    if (lost || (events.pointer && !barShown_.due())) barShown_ = Stop::after(kPresenterBarSeconds);
}

Result<bool> Presenter::play(const Stop& quit) {
    const Shell& shell = screen_.shell();
    setLightPanels(false);
    setPaused(false);
    for (wish_ = Wish::Play; wish_ == Wish::Play && !screen_.frame().over;) {
        if (quit.due() || shell.window.closeRequested()) return false;
        waker_.update(shell.window);
        VIDA_TRY(const window::Events events,
                 screen_.beginFrame(shell.launch.scale.value_or(shell.window.contentScale())));
        takeInput(events);
        const Status drawn = blank_ ? screen_.drawBlack() : screen_.draw(screen_.frame());
        landmark("show", state());
        if (screen_.parts().second)
            drawConsole();
        else
            drawBar();
        if (keysShown_) drawKeysWindow(actions_, keysShown_);
        toasts_.draw(shell.notices, ImGui::GetIO().DisplaySize.x / 2, em(4));
        VIDA_CHECK(screen_.endFrame());
        VIDA_CHECK(drawn);
    }
    return wish_ == Wish::TakeOver;
}

}  // namespace vida::ui
