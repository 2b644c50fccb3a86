#include "view/effects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gl/program.hpp"

namespace vida::view {
namespace {

/// Dim light needs more than eight bits.
constexpr gl::Format kLightFormat{GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, true};

Status resize(gl::Texture& texture, const gl::Format& format, Size size) {
    if (texture.size() == size) return {};
    VIDA_TRY(texture, gl::Texture::create(format, size));
    return {};
}

/// Scales a picture to fill a texture, which is left attached.
void copyPicture(GLuint framebuffer, Size size, gl::Canvas& canvas, const gl::Texture& to,
                 GLenum filter) {
    canvas.attach(to);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, to.size().width, to.size().height,
                      GL_COLOR_BUFFER_BIT, filter);
}

Size halved(Size size) {
    return {(size.width + 1) / 2, (size.height + 1) / 2};
}

/// Primes, so that the samples do not fall in step with the cells.
constexpr Size kSamples{47, 29};
using Samples = std::array<std::array<std::uint8_t, 4>, kSamples.width * kSamples.height>;

double luminanceOf(const Samples& samples) {
    double sum = 0;
    for (const auto [red, green, blue, alpha] : samples)
        sum += 0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue;
    return sum / (255.0 * 255.0 * static_cast<double>(samples.size()));
}

}  // namespace

Status Glow::apply(GLuint framebuffer, Size size, const Theme& theme) {
    const Size small = halved(halved(size));
    VIDA_CHECK(resize(half_, gl::kRgba8, halved(size)));
    for (gl::Texture& halo : halo_) VIDA_CHECK(resize(halo, gl::kRgba8, small));
    copyPicture(framebuffer, size, canvas_, half_, GL_LINEAR);

    const auto run = [&](const char* stage, const gl::Texture& from, Size to) -> Status {
        VIDA_TRY(const gl::SharedProgram program,
                 device_.program({"effects/glow.frag", fmt::format("#define {}\n", stage)}));
        program->use();
        program->set("source", from, 0);
        program->set("pixel", 1.0F / glm::vec2{to.width, to.height});
        program->set("deadColour", toLight(theme.dead));
        program->set("onLight", theme.light());
        canvas_.cover(Rect::at({}, to));
        return {};
    };
    canvas_.attach(halo_[0]);
    VIDA_CHECK(run("GATHER", half_, small));
    canvas_.attach(halo_[1]);
    VIDA_CHECK(run("ACROSS", halo_[0], small));
    canvas_.attach(halo_[0]);
    VIDA_CHECK(run("DOWN", halo_[1], small));

    // A dark picture is brightened as by a second lamp, and a light one is shaded as by ink.
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(theme.light() ? GL_ZERO : GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
    Status status = run("SPREAD", halo_[0], size);
    glDisable(GL_BLEND);
    return status;
}

gl::Buffer FlashGuard::collectReadings() {
    gl::Buffer spare;
    for (; !readings_.empty() && readings_.front().arrived.passed(); readings_.pop_front()) {
        spare = std::move(readings_.front().pixels);
        Samples samples{};
        glBindBuffer(GL_PIXEL_PACK_BUFFER, spare.name());
        glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, sizeof samples, samples.data());
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        watch(luminanceOf(samples), readings_.front().seconds);
    }
    return spare;
}

Status FlashGuard::measure(GLuint framebuffer, Size size, double seconds) {
    gl::Buffer pixels = collectReadings();
    VIDA_CHECK(resize(samples_, gl::kRgba8, kSamples));
    copyPicture(framebuffer, size, canvas_, samples_, GL_NEAREST);
    if (pace_ == Pace::Recorded) {
        Samples samples{};
        canvas_.read(Rect::at({}, kSamples), samples.data());
        watch(luminanceOf(samples), seconds);
    } else {
        if (pixels.name() == 0) pixels = gl::Buffer::create();
        glBindBuffer(GL_PIXEL_PACK_BUFFER, pixels.name());
        glBufferData(GL_PIXEL_PACK_BUFFER, sizeof(Samples), nullptr, GL_STREAM_READ);
        canvas_.read(Rect::at({}, kSamples), nullptr);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        readings_.push_back({std::move(pixels), gl::Fence::insert(), seconds});
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return {};
}

/// WCAG 2 counts a pair of opposing changes of 10% in luminance as a flash, and allows three a
/// second. These limits lie a little inside those.
void FlashGuard::watch(double luminance, double seconds) {
    constexpr double kSwing = 0.08;
    constexpr double kFlashSeconds = 0.25;
    constexpr double kHoldSeconds = 1;
    sinceSwing_ += seconds;
    softenSeconds_ = std::max(softenSeconds_ - seconds, 0.0);
    const double change = luminance - extreme_;
    if (extreme_ < 0 || change * direction_ > 0) {
        extreme_ = luminance;
    } else if (std::abs(change) >= kSwing) {
        if (sinceSwing_ < kFlashSeconds) softenSeconds_ = kHoldSeconds;
        direction_ = change > 0 ? 1 : -1;
        extreme_ = luminance;
        sinceSwing_ = 0;
    }
}

Status FlashGuard::apply(GLuint framebuffer, Size size, double seconds) {
    VIDA_CHECK(measure(framebuffer, size, seconds));
    if (!softening()) {
        frame_ = {};
        blend_ = {};
        return {};
    }
    // However slow the frames, one of them moves the picture by under a tenth of the way.
    const bool fresh = blend_.size() != size;
    const auto share = static_cast<float>(std::min(1 - std::exp(-seconds / 0.6), 0.09));
    VIDA_CHECK(resize(frame_, gl::kRgba8, size));
    VIDA_CHECK(resize(blend_, kLightFormat, size));
    VIDA_TRY(const gl::SharedProgram program, device_.program({"effects/soften.frag"}));
    copyPicture(framebuffer, size, canvas_, frame_, GL_NEAREST);

    program->use();
    program->set("source", frame_, 0);
    program->set("showing", false);
    canvas_.attach(blend_);
    if (!fresh) glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, share);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    canvas_.cover(Rect::at({}, size));
    glDisable(GL_BLEND);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    program->set("source", blend_, 0);
    program->set("showing", true);
    canvas_.cover(Rect::at({}, size));
    return {};
}

}  // namespace vida::view
