#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"
#include "gl/context.hpp"

struct GLFWmonitor;
struct GLFWwindow;

namespace vida::window {

class WaylandPacer;

inline constexpr std::string_view kOpenGlTooOld = translatable(
    "this graphics driver's OpenGL is too old; vida needs 3.3 or later, so update the driver");

/// A key press. Letters and signs are named by what they type on the user's layout. The
/// letters of another alphabet are named by what a US keyboard has in their place.
struct KeyPress {
    /// A lower-case letter, a digit or a sign; or Space, Enter, Tab, Escape, Delete, Backspace,
    /// Left, Right, Up, Down, Home, PageUp, PageDown, or F1 to F12.
    std::string key;
    /// Ctrl, or Cmd on macOS.
    bool command = false;
    /// Set only together with `command` or a named key: otherwise it is part of what was typed.
    bool shift = false;
    bool repeat = false;
};

/// What has happened since the last look. The pointer and text also go straight to Dear ImGui.
struct Events {
    std::vector<KeyPress> keys;
    /// GLFW's codes for every key that went down, modifiers included.
    std::vector<int> keyCodes;
    std::vector<std::filesystem::path> droppedFiles;
    /// Presses of the left button; and whether any button went down or the wheel turned.
    int clicks = 0;
    bool pressed = false;
    /// Where the pointer has moved to, if it has.
    std::optional<Point> pointer;
    /// Whether anything happened that could change the picture.
    bool any = false;
};

struct WindowOptions {
    /// Before the screen's scale.
    Size size{1280, 720};
    bool visible = true;
    /// The id of another program's X11 window, to fill from the inside.
    std::optional<std::uint64_t> parent;
};

/// A window, with its OpenGL context. Only the main thread may use it.
class Window final : public gl::Context {
public:
    static Result<std::unique_ptr<Window>> open(const WindowOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;
    /// Another window, whose context shares this one's textures. This one's stays current.
    Result<std::unique_ptr<Window>> openBeside(Size size, const std::string& title);

    /// For Dear ImGui's back end.
    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

    /// Waits up to `seconds` for something to happen.
    Events poll(double seconds);
    /// Ends the wait in `poll`. Any thread may call it, while a window is open.
    static void wake();
    /// What this window has heard while another was polled.
    Events takeEvents();
    void present();
    /// Whether `present` waits for the screen, as it does at first. Its context must be current.
    void setWaitsForScreen(bool waits);
    /// Between two frames of the screen that the window is on.
    [[nodiscard]] double frameSeconds() const;
    [[nodiscard]] bool closeRequested() const;
    void requestClose(bool wanted = true);

    /// In the pointer's units, which on Retina and Wayland screens are not pixels.
    [[nodiscard]] Size size() const;
    [[nodiscard]] Size framebufferSize() const;
    /// Pixels for each nominal pixel: 2 on a typical high-DPI screen.
    [[nodiscard]] float contentScale() const;
    /// On Wayland, hidden in any way.
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] bool fullScreen() const;
    void setFullScreen(bool on);
    /// Screens are counted from 1, which is the main one.
    [[nodiscard]] int screenCount() const;
    [[nodiscard]] int screenNumber() const;
    /// To the middle of that screen, or to all of it if the window is full screen.
    Status moveToScreen(int number);
    /// Call it now and then, as if somebody had moved the mouse.
    void keepScreenAwake();
    /// Takes the size of WindowOptions::parent. Fails if that window is gone.
    Status fillParent();
    void hidePointer();
    [[nodiscard]] const std::string& title() const { return title_; }
    void setTitle(const std::string& title);

    [[nodiscard]] std::string clipboard() const;
    void setClipboard(const std::string& text);

    void makeCurrent() override;
    void release() override;
    [[nodiscard]] Function function(const char* name) const override;
    std::unique_ptr<gl::Context> share() override;

private:
    explicit Window(GLFWwindow* handle);
    void listen();
    /// The screen that the middle of the window is on; null if there is none.
    [[nodiscard]] GLFWmonitor* monitor() const;

    GLFWwindow* handle_;
    std::unique_ptr<WaylandPacer> pacer_;
    bool hiddenAtLastPoll_ = false;
    Events events_;
    // Of the last key that went down, whose character may be still to come.
    bool keyRepeating_ = false;
    bool keyNamedByPlace_ = false;
    Rect windowed_;
    std::string title_ = "vida";
    std::optional<std::uint64_t> parent_;
};

}  // namespace vida::window
