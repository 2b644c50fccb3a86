#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "gl/context.hpp"

namespace vida::window {

/// A way to OpenGL that needs no display.
struct EglDevice {
    enum class Kind { Hardware, DriversChoice, Software };
    struct Opened {
        /// Null if the device offers no OpenGL 3.3.
        std::unique_ptr<gl::Context> context;
        /// Of its EGL library; empty if none would start.
        std::string vendor;
    };

    Kind kind;
    /// Such as /dev/dri/card1, where it has one.
    std::string file;
    /// Starts its driver, which may wake the device.
    std::function<Opened()> open;
};

/// In the order of their kinds. Only a hardware device leads to NVIDIA's driver. There are none in
/// a build without EGL.
std::vector<EglDevice> eglDevices();

}  // namespace vida::window
