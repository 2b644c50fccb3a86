#pragma once

#include <glad/gl.h>
#include <atomic>
#include <string_view>

#include "gl/device.hpp"
#include "support/catch.hpp"
#include "window/headless.hpp"

namespace vida::test {

/// The software driver, passed off as a GPU that can be reset. There can be one at a time.
class MockGpu final : private gl::Context {
public:
    MockGpu() {
        state().lost = state().reported = false;
        device_ = must(gl::Device::open(*this));
    }

    [[nodiscard]] gl::Device& device() const { return *device_; }
    /// As a real driver does, it reports this only once, and reads give nothing from then on.
    static void reset() { state().lost = true; }

private:
    struct State {
        std::atomic<bool> lost;
        std::atomic<bool> reported;
        PFNGLGETSTRINGPROC getString;
        PFNGLREADPIXELSPROC readPixels;
    };
    static State& state() {
        static State kept{};
        return kept;
    }

    static GLenum GLAD_API_PTR resetStatus() {
        constexpr GLenum kGuilty = 0x8253;
        return state().lost && !state().reported.exchange(true) ? kGuilty : GL_NO_ERROR;
    }
    static const GLubyte* GLAD_API_PTR getString(GLenum name) {
        return name == GL_RENDERER ? reinterpret_cast<const GLubyte*>("Mock GPU")
                                   : state().getString(name);
    }
    static void GLAD_API_PTR readPixels(GLint x, GLint y, GLsizei width, GLsizei height,
                                        GLenum channels, GLenum type, void* texels) {
        if (!state().lost) state().readPixels(x, y, width, height, channels, type, texels);
    }

    void makeCurrent() override { real_->makeCurrent(); }
    void release() override { real_->release(); }
    std::unique_ptr<gl::Context> share() override { return real_->share(); }
    [[nodiscard]] Function function(const char* name) const override {
        const std::string_view wanted = name;
        const Function real = real_->function(name);
        if (wanted == "glGetGraphicsResetStatusARB") return reinterpret_cast<Function>(resetStatus);
        if (wanted == "glGetString") {
            state().getString = reinterpret_cast<PFNGLGETSTRINGPROC>(real);
            return reinterpret_cast<Function>(getString);
        }
        if (wanted == "glReadPixels") {
            state().readPixels = reinterpret_cast<PFNGLREADPIXELSPROC>(real);
            return reinterpret_cast<Function>(readPixels);
        }
        return real;
    }

    std::unique_ptr<gl::Context> real_ = must(window::makeHeadlessContext());
    std::unique_ptr<gl::Device> device_;
};

}  // namespace vida::test
