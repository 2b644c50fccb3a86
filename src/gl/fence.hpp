#pragma once

#include <glad/gl.h>
#include <utility>

namespace vida::gl {

/// A place in one context's stream of commands, which any context that shares with it can wait for.
class Fence {
public:
    /// Empty, which counts as passed and needs no context.
    Fence() = default;
    /// After the commands given so far. They are flushed, or another context could wait for ever.
    static Fence insert() {
        Fence fence;
        fence.sync_ = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
        return fence;
    }
    Fence(Fence&& from) noexcept : sync_{std::exchange(from.sync_, nullptr)} {}
    Fence& operator=(Fence from) noexcept {
        std::swap(sync_, from.sync_);
        return *this;
    }
    ~Fence() {
        if (sync_ != nullptr) glDeleteSync(sync_);
    }

    /// Never waits.
    [[nodiscard]] bool passed() const {
        return sync_ == nullptr || glClientWaitSync(sync_, 0, 0) != GL_TIMEOUT_EXPIRED;
    }
    /// Makes the current context's later commands wait for it. The calling thread goes on.
    void holdCommands() const {
        if (sync_ != nullptr) glWaitSync(sync_, 0, GL_TIMEOUT_IGNORED);
    }

private:
    GLsync sync_ = nullptr;
};

}  // namespace vida::gl
