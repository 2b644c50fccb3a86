#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/embedded_file.hpp"

namespace vida::embedded {
/// Everything under shaders/.
std::span<const EmbeddedFile> shaders();
}  // namespace vida::embedded

namespace vida::gl {

/// What to build a program from. Files are named by their path under shaders/.
struct ProgramSource {
    /// A `.frag` or a `.comp`.
    std::string main;
    /// GLSL, usually `#define` lines, put in after each file's `#version` line.
    std::string prelude;
    /// Unused for a `.comp`. The default fills the viewport, for Canvas::cover.
    std::string vertex = "cover.vert";
};

/// A shader's whole text, with the prelude in and each `#include "path"` replaced, once only.
std::string expandShader(std::string_view file, std::string_view prelude);

/// The first message of a compiler's log, with its place in an expanded shader given as file and
/// line.
std::string withFileNames(std::string_view log);

}  // namespace vida::gl
