#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/result.hpp"
#include "gl/context.hpp"

struct GLFWmonitor;
struct GLFWwindow;

namespace vida::window {

class WaylandPacer;

inline constexpr std::string_view kOpenGlTooOld =
    "this graphics driver's OpenGL is too old; vida needs 3.3 or later, so update the driver";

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

/// What has happened since the last look. The pointer and text go straight to Dear ImGui.
struct Events {
    std::vector<KeyPress> keys;
    /// GLFW's codes for every key that went down, modifiers included.
    std::vector<int> keyCodes;
    std::vector<std::filesystem::path> droppedFiles;
    /// Whether anything happened that could change the picture.
    bool any = false;
};

struct WindowOptions {
    /// Before the screen's scale.
    Size size{1280, 720};
    bool visible = true;
};

/// The program's one window, with its OpenGL context. Only the main thread may use it.
class Window final : public gl::Context {
public:
    static Result<std::unique_ptr<Window>> open(const WindowOptions& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override;

    /// For Dear ImGui's back end.
    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

    /// Waits up to `seconds` for something to happen.
    Events poll(double seconds);
    /// Ends the wait in `poll`. Any thread may call it, while a window is open.
    static void wake();
    void present();
    /// Between two frames of the screen that the window is on.
    [[nodiscard]] double frameSeconds() const;
    [[nodiscard]] bool closeRequested() const;
    void requestClose();

    /// In the pointer's units, which on Retina and Wayland screens are not pixels.
    [[nodiscard]] Size size() const;
    [[nodiscard]] Size framebufferSize() const;
    /// Pixels for each nominal pixel: 2 on a typical high-DPI screen.
    [[nodiscard]] float contentScale() const;
    /// On Wayland, hidden in any way.
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] bool fullScreen() const;
    void setFullScreen(bool on);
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
};

}  // namespace vida::window
