#pragma once

#include <glad/gl.h>
#include <utility>

namespace vida::gl {

/// The one owner of a GL object. `Kind` supplies create() and destroy(). The context must outlive
/// it.
template <class Kind>
class Handle {
public:
    /// Empty, so that it can exist before a context does.
    Handle() = default;
    template <class... Args>
    static Handle create(Args... args) {
        return Handle{Kind::create(args...)};
    }
    Handle(Handle&& from) noexcept : name_{std::exchange(from.name_, 0)} {}
    Handle& operator=(Handle from) noexcept {
        std::swap(name_, from.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) Kind::destroy(name_);
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    explicit Handle(GLuint name) : name_{name} {}
    GLuint name_ = 0;
};

/// A kind of object made by glGen... and freed by glDelete...
template <auto& Generate, auto& Delete>
struct Generated {
    static GLuint create() {
        GLuint name = 0;
        Generate(1, &name);
        return name;
    }
    static void destroy(GLuint name) { Delete(1, &name); }
};

/// A kind of object made by glCreate...
template <auto& Create, auto& Delete>
struct Created {
    template <class... Args>
    static GLuint create(Args... args) {
        return Create(args...);
    }
    static void destroy(GLuint name) { Delete(name); }
};

using Buffer = Handle<Generated<glGenBuffers, glDeleteBuffers>>;
using Framebuffer = Handle<Generated<glGenFramebuffers, glDeleteFramebuffers>>;
using Query = Handle<Generated<glGenQueries, glDeleteQueries>>;
using VertexArray = Handle<Generated<glGenVertexArrays, glDeleteVertexArrays>>;
using TextureHandle = Handle<Generated<glGenTextures, glDeleteTextures>>;
using ShaderHandle = Handle<Created<glCreateShader, glDeleteShader>>;
using ProgramHandle = Handle<Created<glCreateProgram, glDeleteProgram>>;

}  // namespace vida::gl
