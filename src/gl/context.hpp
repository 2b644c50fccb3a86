#pragma once

#include <memory>

namespace vida::gl {

/// A context of OpenGL `major`.3 or later. Only one that asks is told when its device is reset.
struct ContextKind {
    int major;
    bool hearsOfResets;
};
/// The best first.
inline constexpr ContextKind kContextsToTry[] = {{4, true}, {4, false}, {3, true}, {3, false}};

/// An OpenGL context: a window's, or one with no display. `window` makes them.
class Context {
public:
    using Function = void (*)();

    virtual ~Context() = default;

    /// On the calling thread.
    virtual void makeCurrent() = 0;
    virtual void release() = 0;
    [[nodiscard]] virtual Function function(const char* name) const = 0;
    /// A second context with the same textures and programs, for another thread; null if there can
    /// be none. Make and destroy it on this context's thread, and destroy it first.
    virtual std::unique_ptr<Context> share() = 0;
};

}  // namespace vida::gl
