#include "base/system/file_lock.hpp"

#include <cerrno>
#include <thread>
#include <utility>

namespace vida {

std::optional<FileLock> FileLock::take(std::filesystem::path path,
                                       std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (true) {
        removeIfAbandoned(path);
        const int descriptor = create(path);
        if (descriptor >= 0) return FileLock{std::move(path), descriptor};
        if (errno != EEXIST || std::chrono::steady_clock::now() >= deadline) return std::nullopt;
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
}

bool FileLock::held(const std::filesystem::path& path) {
    removeIfAbandoned(path);
    std::error_code error;
    return std::filesystem::exists(path, error);
}

FileLock::FileLock(std::filesystem::path path, int descriptor)
    : path_{std::move(path)}, descriptor_{descriptor} {}

FileLock::FileLock(FileLock&& from) noexcept
    : path_{std::move(from.path_)}, descriptor_{std::exchange(from.descriptor_, -1)} {}

FileLock& FileLock::operator=(FileLock from) noexcept {
    std::swap(path_, from.path_);
    std::swap(descriptor_, from.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) release(path_, descriptor_);
}

}  // namespace vida
