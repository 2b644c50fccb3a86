#include "platform/file_lock.hpp"

#include <utility>

namespace vida::platform {

std::optional<FileLock> FileLock::take(std::filesystem::path path) {
    removeIfAbandoned(path);
    const int descriptor = create(path);
    if (descriptor < 0) return std::nullopt;
    return FileLock{std::move(path), descriptor};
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

}  // namespace vida::platform
