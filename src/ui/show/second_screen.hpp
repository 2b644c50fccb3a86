#pragma once

#include <memory>
#include <optional>

#include "gl/canvas.hpp"
#include "window/window.hpp"

namespace vida::ui {

/// A window for the audience, with the picture and nothing else, while the first window keeps the
/// controls. The picture is drawn in the first window's context, which every call leaves current.
class SecondScreen {
public:
    /// On that monitor, or else on one that the first window is not on. If there is only one, it
    /// is not full screen, so that the controls can be reached.
    static Result<std::unique_ptr<SecondScreen>> open(window::Window& first,
                                                      std::optional<int> monitor, bool fullScreen);
    SecondScreen(const SecondScreen&) = delete;
    SecondScreen& operator=(const SecondScreen&) = delete;
    ~SecondScreen();

    [[nodiscard]] window::Window& window() const { return *window_; }
    /// Adds the keys that were pressed in this window, since a clicker sends them to whichever has
    /// the keyboard. Returns all of this window's events.
    window::Events passKeysTo(window::Events& events);

    /// Binds the framebuffer for the next picture, and returns it.
    Result<GLuint> beginPicture(Size size);
    [[nodiscard]] const gl::Texture& picture() const { return picture_; }
    /// Shows the picture, as large as fits.
    void present();
    /// Shows these pixels of the first window, counted up from its bottom-left corner.
    Status mirror(const Rect& pixels);

private:
    SecondScreen(window::Window& first, std::unique_ptr<window::Window> window);

    window::Window& first_;
    std::unique_ptr<window::Window> window_;
    gl::Texture picture_;
    /// Contexts do not share framebuffers, so each has its own for the one texture.
    gl::Canvas drawing_;
    std::optional<gl::Canvas> showing_;
};

/// Opens `second`, or closes it. A first window that was full screen leaves its monitor to it.
Status toggleSecondScreen(std::unique_ptr<SecondScreen>& second, window::Window& first);

}  // namespace vida::ui
