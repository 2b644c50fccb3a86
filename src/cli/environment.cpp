#include "cli/environment.hpp"

#include "base/system/system.hpp"
#include "window/headless.hpp"

namespace vida::cli {

Environment::Environment() {
    // A reader that goes away must not cost a run its files.
    ignoreBrokenPipes();
    resources.device = [this] { return opened_ ? *opened_ : opened_.emplace(openDevice()); };
    if (const auto folder = cacheFolder(); !folder.empty())
        resources.tuningFile = folder / "tuning.txt";
}

const std::atomic<bool>* Environment::interrupted() {
    static const std::atomic<bool>& flag = catchInterrupts();
    return &flag;
}

Result<gl::Device*> Environment::openDevice() {
    VIDA_TRY(context_, window::makeHeadlessContext());
    VIDA_TRY(device_, gl::Device::open(*context_));
    if (environmentVariable("VIDA_GL_DEBUG")) device_->watchErrors();
    return device_.get();
}

Status Environment::checkGraphics() {
    return device_ ? device_->checkErrors() : Status{};
}

}  // namespace vida::cli
