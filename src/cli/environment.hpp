#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "gl/device.hpp"
#include "life/engines/engines.hpp"

namespace vida::cli {

/// What a subcommand runs in. It outlives everything that the subcommand makes.
class Environment {
public:
    Environment();
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

    /// Its device needs no display.
    life::EngineResources resources;

    /// From the first call on, Ctrl+C sets this instead of ending the program.
    static const std::atomic<bool>* interrupted();
    /// Under VIDA_GL_DEBUG, the first error that the driver has reported.
    Status checkGraphics();

private:
    Result<gl::Device*> openDevice();

    std::unique_ptr<gl::Context> context_;
    std::unique_ptr<gl::Device> device_;
    std::optional<Result<gl::Device*>> opened_;
};

}  // namespace vida::cli
