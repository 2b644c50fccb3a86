#include "cli/environment.hpp"

#include "platform/headless.hpp"
#include "platform/system.hpp"

namespace vida::cli {

Environment::Environment() {
    // A reader that goes away must not cost a run its files.
    platform::ignoreBrokenPipes();
    resources.device = [this] { return opened_ ? *opened_ : opened_.emplace(openDevice()); };
    if (const auto folder = platform::cacheFolder(); !folder.empty())
        resources.tuningFile = folder / "tuning.txt";
}

const std::atomic<bool>* Environment::interrupted() {
    static const std::atomic<bool>& flag = platform::catchInterrupts();
    return &flag;
}

Result<gl::Device*> Environment::openDevice() {
    VIDA_TRY(context_, platform::makeHeadlessContext());
    VIDA_TRY(device_, gl::Device::open(*context_));
    if (platform::environmentVariable("VIDA_GL_DEBUG")) device_->watchErrors();
    return device_.get();
}

Status Environment::checkGraphics() {
    return device_ ? device_->checkErrors() : Status{};
}

}  // namespace vida::cli
