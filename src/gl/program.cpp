#include "gl/program.hpp"

#include <array>

#include "gl/failure.hpp"

namespace vida::gl {
namespace {

using InfoLog = std::array<char, 2048>;

Status attachShader(GLuint program, GLenum stage, const std::string& file,
                    const std::string& prelude) {
    const auto shader = ShaderHandle::create(stage);
    const std::string text = expandShader(file, prelude);
    const char* start = text.c_str();
    glShaderSource(shader.name(), 1, &start, nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        VIDA_CHECK(checkCommandsRan());
        InfoLog log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        return fail("the graphics driver cannot compile {}: {}", file, withFileNames(log.data()));
    }
    glAttachShader(program, shader.name());
    return {};
}

}  // namespace

Result<Program> Program::build(const ProgramSource& source) {
    Program program;
    program.handle_ = ProgramHandle::create();
    const GLuint name = program.handle_.name();
    if (source.main.ends_with(".comp")) {
        VIDA_CHECK(attachShader(name, GL_COMPUTE_SHADER, source.main, source.prelude));
    } else {
        VIDA_CHECK(attachShader(name, GL_VERTEX_SHADER, source.vertex, source.prelude));
        VIDA_CHECK(attachShader(name, GL_FRAGMENT_SHADER, source.main, source.prelude));
    }
    glLinkProgram(name);
    GLint linked = GL_FALSE;
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        VIDA_CHECK(checkCommandsRan());
        InfoLog log{};
        glGetProgramInfoLog(name, log.size(), nullptr, log.data());
        return fail("the graphics driver cannot link {}: {}", source.main,
                    withFileNames(log.data()));
    }
    return program;
}

}  // namespace vida::gl
