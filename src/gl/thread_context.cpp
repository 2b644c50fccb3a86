#include "gl/thread_context.hpp"

#include <utility>

namespace vida::gl {
namespace {

class LentContext final : public Context {
public:
    explicit LentContext(Context& lent) : lent_{lent} {}

    void makeCurrent() override { lent_.makeCurrent(); }
    void release() override { lent_.release(); }
    [[nodiscard]] Function function(const char* name) const override {
        return lent_.function(name);
    }
    std::unique_ptr<Context> share() override { return nullptr; }

private:
    Context& lent_;
};

}  // namespace

std::unique_ptr<ThreadContext> ThreadContext::create(Context& original) {
    std::unique_ptr<ThreadContext> context{new ThreadContext};
    context->own_ = original.share();
    if (!context->own_) return nullptr;
    context->spare_ = original.share();
    return context;
}

std::unique_ptr<Context> ThreadContext::share() {
    if (!spare_ || std::exchange(spareLent_, true)) return nullptr;
    return std::make_unique<LentContext>(*spare_);
}

}  // namespace vida::gl
