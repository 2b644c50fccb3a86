#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>

#include "base/geometry.hpp"
#include "base/result.hpp"
#include "gl/handle.hpp"
#include "gl/shader_source.hpp"
#include "gl/texture.hpp"

namespace vida::gl {

class Program {
public:
    /// An error names the shader's file and line.
    static Result<Program> build(const ProgramSource& source);

    void use() const { glUseProgram(handle_.name()); }

    // These set a uniform of the program in use. One that the shader lacks is ignored.
    void set(const char* name, int value) const { glUniform1i(find(name), value); }
    void set(const char* name, bool value) const { set(name, value ? 1 : 0); }
    void set(const char* name, std::uint32_t value) const { glUniform1ui(find(name), value); }
    void set(const char* name, float value) const { glUniform1f(find(name), value); }
    void set(const char* name, glm::vec2 v) const { glUniform2f(find(name), v.x, v.y); }
    void set(const char* name, glm::vec3 v) const { glUniform3f(find(name), v.x, v.y, v.z); }
    void set(const char* name, glm::vec4 v) const { glUniform4f(find(name), v.x, v.y, v.z, v.w); }
    /// An `ivec2`, as is a Size.
    void set(const char* name, Point p) const { glUniform2i(find(name), p.x, p.y); }
    void set(const char* name, Size s) const { set(name, Point{s.width, s.height}); }
    void set(const char* name, std::span<const std::uint32_t> values) const {
        glUniform1uiv(find(name), static_cast<GLsizei>(values.size()), values.data());
    }
    /// Binds the texture to a unit and points the sampler at it.
    void set(const char* name, const Texture& texture, int unit) const {
        texture.bind(unit);
        set(name, unit);
    }

private:
    [[nodiscard]] GLint find(const char* name) const {
        return glGetUniformLocation(handle_.name(), name);
    }

    ProgramHandle handle_;
};

}  // namespace vida::gl
