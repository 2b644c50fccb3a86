#pragma once

#include "gl/device.hpp"
#include "support/catch.hpp"
#include "window/headless.hpp"

namespace vida::test {

/// A headless OpenGL device for one test. Having none fails the test, and so does any error that
/// the driver reports while it lives.
class Graphics {
public:
    Graphics() { REQUIRE(device_->watchErrors()); }
    Graphics(const Graphics&) = delete;
    Graphics& operator=(const Graphics&) = delete;
    ~Graphics() {
        for (const std::string& error : device_->takeErrors())
            FAIL_CHECK("OpenGL reported: " << error);
    }

    [[nodiscard]] gl::Device& device() const { return *device_; }

private:
    std::unique_ptr<gl::Context> context_ = must(window::makeHeadlessContext());
    std::unique_ptr<gl::Device> device_ = must(gl::Device::open(*context_));
};

}  // namespace vida::test
