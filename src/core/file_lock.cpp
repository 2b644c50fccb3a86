#include "core/file_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <cerrno>
#include <random>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace vida::core {
namespace {

#ifdef _WIN32
// Windows does not remove a file that is open, so that is the lock.

int createLocked(const std::filesystem::path& path) {
    return _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_RDWR | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

void releaseLocked(const std::filesystem::path& path, int descriptor) {
    _close(descriptor);
    _wunlink(path.c_str());
}

void removeIfAbandoned(const std::filesystem::path& path) {
    _wunlink(path.c_str());
}
#else
/// Between opening a file and locking it, another process may have removed it.
bool stillNames(const std::filesystem::path& path, int descriptor) {
    struct stat named {};
    struct stat opened {};
    return lstat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
           named.st_ino == opened.st_ino;
}

int createLocked(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0600);
    if (descriptor < 0) return -1;
    // On a file system with no locks, that the file exists has to do.
    const bool lost = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!lost && stillNames(path, descriptor)) return descriptor;
    close(descriptor);
    return -1;
}

void releaseLocked(const std::filesystem::path& path, int descriptor) {
    if (stillNames(path, descriptor)) unlink(path.c_str());
    close(descriptor);
}

void removeIfAbandoned(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        releaseLocked(path, descriptor);
    else
        close(descriptor);
}
#endif

}  // namespace

std::optional<FileLock> FileLock::take(std::filesystem::path path) {
    removeIfAbandoned(path);
    const int descriptor = createLocked(path);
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
    if (descriptor_ >= 0) releaseLocked(path_, descriptor_);
}

TemporaryName::TemporaryName(const std::filesystem::path& folder, std::string_view extension) {
    constexpr int kNames = 16;
    for (int number = 1; number <= kNames; ++number) {
        const std::string name = fmt::format(".vida-{}{}", number, extension);
        lock_ = FileLock::take(folder / (name + ".lock"));
        if (!lock_) continue;
        path_ = folder / name;
        std::error_code error;
        std::filesystem::remove(path_, error);
        if (!error) return;
    }
    // If the folder cannot be written, making the file will say why.
    lock_.reset();
    path_ = folder / fmt::format(".vida-{:08x}{}", std::random_device{}(), extension);
}

TemporaryName::TemporaryName(TemporaryName&& from) noexcept
    : lock_{std::move(from.lock_)}, path_{std::exchange(from.path_, {})} {}

TemporaryName::~TemporaryName() {
    std::error_code ignored;
    if (!path_.empty()) std::filesystem::remove(path_, ignored);
}

}  // namespace vida::core
