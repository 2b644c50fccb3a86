#pragma once

#include <memory>

#include "gl/context.hpp"

namespace vida::gl {

/// A shared context for another thread, which that thread can share once more, for its compiler. A
/// window system makes contexts only on the main thread, so both are made and destroyed there.
class ThreadContext final : public Context {
public:
    /// Null if there can be none.
    static std::unique_ptr<ThreadContext> create(Context& original);

    void makeCurrent() override { own_->makeCurrent(); }
    void release() override { own_->release(); }
    [[nodiscard]] Function function(const char* name) const override {
        return own_->function(name);
    }
    /// Null after the first time.
    std::unique_ptr<Context> share() override;

private:
    ThreadContext() = default;

    std::unique_ptr<Context> own_;
    std::unique_ptr<Context> spare_;
    bool spareLent_ = false;
};

}  // namespace vida::gl
