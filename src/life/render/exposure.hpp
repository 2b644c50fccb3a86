#pragma once

#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "gl/program.hpp"
#include "life/picture/picture.hpp"
#include "view/theme.hpp"

namespace vida::life {

/// The range of a picture's densities and flames, by which it is exposed. It is measured and used
/// on the device, so nothing is read back, and it depends on no earlier picture.
class Exposure {
public:
    /// The vertex shader of every program that is exposed.
    static constexpr const char* kVertexShader = "exposure/exposed.vert";

    explicit Exposure(gl::Device& device) : device_{device} {}

    /// Forgets the parts measured so far.
    Status reset();
    /// Makes exposure/meter.frag the program in use, for the caller to give it a part of the
    /// picture.
    Result<gl::SharedProgram> beginPart(const Picture& part, const std::string& prelude);
    void finishPart();

    /// For the program in use, which is to draw a part.
    void bind(const gl::Program& program, int unit, const Picture& part,
              const view::Theme& theme) const;

private:
    gl::Device& device_;
    gl::Canvas canvas_;
    gl::Texture sums_;
};

}  // namespace vida::life
