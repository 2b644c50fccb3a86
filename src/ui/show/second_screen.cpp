#include "ui/show/second_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gl/fence.hpp"
#include "view/target.hpp"

namespace vida::ui {
namespace {

/// What is drawn in the other context from now on comes after what was drawn in this one.
void changeContextTo(window::Window& other) {
    const gl::Fence drawn = gl::Fence::insert();
    other.makeCurrent();
    drawn.holdCommands();
}

}  // namespace

Result<std::unique_ptr<SecondScreen>> SecondScreen::open(window::Window& first,
                                                         std::optional<int> monitor,
                                                         bool fullScreen) {
    const auto otherThan = [&first](int number) {
        return number % std::max(first.screenCount(), 1) + 1;
    };
    const int chosen = monitor.value_or(otherThan(first.screenNumber()));
    VIDA_TRY(auto window, first.openBeside({640, 360}, tr("vida: the audience's view")));
    VIDA_CHECK(window->moveToScreen(chosen));
    window->hidePointer();
    first.setFullScreen(false);
    if (first.screenCount() > 1) {
        window->setFullScreen(fullScreen);
        if (first.screenNumber() == chosen) VIDA_CHECK(first.moveToScreen(otherThan(chosen)));
    }
    return std::unique_ptr<SecondScreen>{new SecondScreen{first, std::move(window)}};
}

SecondScreen::SecondScreen(window::Window& first, std::unique_ptr<window::Window> window)
    : first_{first}, window_{std::move(window)} {
    // Waiting for two screens in turn would halve the frame rate.
    first_.setWaitsForScreen(false);
}

SecondScreen::~SecondScreen() {
    window_->makeCurrent();
    showing_.reset();
    first_.makeCurrent();
    first_.setWaitsForScreen(true);
}

window::Events SecondScreen::passKeysTo(window::Events& events) {
    window::Events own = window_->takeEvents();
    events.keys.insert(events.keys.end(), own.keys.begin(), own.keys.end());
    events.any = events.any || own.any;
    return own;
}

Result<GLuint> SecondScreen::beginPicture(Size size) {
    if (picture_.size() != size) {
        VIDA_TRY(picture_, gl::Texture::create(gl::kRgba8, size));
    }
    drawing_.attach(picture_);
    return drawing_.framebuffer();
}

void SecondScreen::present() {
    const Size screen = window_->framebufferSize();
    const Size size = picture_.size();
    if (window_->minimised() || size.width == 0) return;
    const double scale = std::min(static_cast<double>(screen.width) / size.width,
                                  static_cast<double>(screen.height) / size.height);
    const Size shown{std::lround(scale * size.width), std::lround(scale * size.height)};
    const Rect place =
        Rect::at({(screen.width - shown.width) / 2, (screen.height - shown.height) / 2}, shown);

    changeContextTo(*window_);
    if (!showing_) showing_.emplace();
    showing_->attach(picture_);
    view::clearPicture(screen, 0x000000, {});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, showing_->framebuffer());
    glBlitFramebuffer(0, 0, size.width, size.height, place.x, place.y, place.right(),
                      place.bottom(), GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    window_->present();
    changeContextTo(first_);
}

Status SecondScreen::mirror(const Rect& pixels) {
    VIDA_CHECK(beginPicture(pixels.size()));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glBlitFramebuffer(pixels.x, pixels.y, pixels.right(), pixels.bottom(), 0, 0, pixels.width,
                      pixels.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    present();
    return {};
}

Status toggleSecondScreen(std::unique_ptr<SecondScreen>& second, window::Window& first) {
    if (second) {
        second.reset();
        return {};
    }
    const auto monitor = first.fullScreen() ? std::optional{first.screenNumber()} : std::nullopt;
    VIDA_TRY(second, SecondScreen::open(first, monitor, true));
    return {};
}

}  // namespace vida::ui
