#include "base/system/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cerrno>

namespace vida {
namespace {

/// Between opening a file and locking it, another process may have removed it.
bool stillNames(const std::filesystem::path& path, int descriptor) {
    struct stat named {};
    struct stat opened {};
    return lstat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
           named.st_ino == opened.st_ino;
}

}  // namespace

int FileLock::create(const std::filesystem::path& path) {
    // Until it is locked, a new file looks abandoned, and another process may remove it.
    constexpr int kTries = 100;
    for (int tried = 0; tried < kTries; ++tried) {
        const int descriptor = open(path.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0600);
        if (descriptor < 0) return -1;
        // On a file system with no locks, that the file exists has to do.
        const bool lost = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!lost && stillNames(path, descriptor)) return descriptor;
        close(descriptor);
    }
    errno = EEXIST;
    return -1;
}

void FileLock::release(const std::filesystem::path& path, int descriptor) {
    if (stillNames(path, descriptor)) unlink(path.c_str());
    close(descriptor);
}

void FileLock::removeIfAbandoned(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        release(path, descriptor);
    else
        close(descriptor);
}

}  // namespace vida
