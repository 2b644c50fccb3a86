#pragma once

#include <array>
#include <deque>

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "gl/fence.hpp"
#include "view/theme.hpp"

namespace vida::view {

/// A soft halo round whatever differs from the theme's background.
class Glow {
public:
    /// How far it reaches, in pixels.
    static constexpr Coord kReach = 40;

    explicit Glow(gl::Device& device) : device_{device} {}

    /// In place, on a picture that fills its framebuffer from the corner. Leaves that bound.
    Status apply(GLuint framebuffer, Size size, const Theme& theme);

private:
    gl::Device& device_;
    gl::Canvas canvas_;
    gl::Texture half_;
    std::array<gl::Texture, 2> halo_;
};

/// Whether frames are watched as they are drawn, and so must never wait for the device, or are
/// recorded, and so must come out the same every time.
enum class Pace { Live, Recorded };

/// Softens a picture whose brightness as a whole swings up and down several times a second, by
/// blending each frame with those before. Any other picture is left exactly as it is.
class FlashGuard {
public:
    /// Live, it learns the brightness of a frame once the device has drawn it: a frame or so late.
    FlashGuard(gl::Device& device, Pace pace) : device_{device}, pace_{pace} {}

    /// As Glow::apply. `seconds` have passed since the last frame.
    Status apply(GLuint framebuffer, Size size, double seconds);
    /// While it is, the picture goes on changing even if the cells do not.
    [[nodiscard]] bool softening() const { return softenSeconds_ > 0; }

private:
    /// Samples of a frame on their way back from the device.
    struct Reading {
        gl::Buffer pixels;
        gl::Fence arrived;
        double seconds = 0;
    };

    Status measure(GLuint framebuffer, Size size, double seconds);
    /// Watches the readings that have arrived, and returns the buffer of one, if any.
    gl::Buffer collectReadings();
    void watch(double luminance, double seconds);

    gl::Device& device_;
    Pace pace_;
    gl::Canvas canvas_;
    gl::Texture samples_;
    /// The oldest first.
    std::deque<Reading> readings_;
    gl::Texture frame_;
    /// The blend so far, in linear light; empty while not softening.
    gl::Texture blend_;
    /// The farthest that the brightness has gone in its present direction: 1, -1, or 0 at first.
    double extreme_ = -1;
    int direction_ = 0;
    double sinceSwing_ = 1e9;
    double softenSeconds_ = 0;
};

}  // namespace vida::view
