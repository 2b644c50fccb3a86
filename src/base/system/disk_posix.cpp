#include "base/system/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cerrno>
#include <string>

namespace vida {
namespace {

std::FILE* openToWrite(const std::filesystem::path& path, int flags) {
    const int descriptor = open(path.c_str(), flags | O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0) return nullptr;
    std::FILE* file = fdopen(descriptor, "wb");
    if (file == nullptr) close(descriptor);
    return file;
}

}  // namespace

std::FILE* createFile(const std::filesystem::path& path) {
    return openToWrite(path, O_CREAT | O_EXCL);
}

std::FILE* createUnnamedFile([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef O_TMPFILE
    // nameFile needs /proc, which a chroot may lack.
    if (access("/proc/self/fd", X_OK) == 0) return openToWrite(folder, O_TMPFILE);
#endif
    errno = ENOTSUP;
    return nullptr;
}

bool nameFile(std::FILE* unnamed, const std::filesystem::path& path) {
    const std::string link = "/proc/self/fd/" + std::to_string(fileno(unnamed));
    return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool mayWrite(const std::filesystem::path& path) {
    return faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0;
}

void setPermissions(std::FILE* file, std::filesystem::perms permissions) {
    fchmod(fileno(file), static_cast<mode_t>(permissions));
}

bool syncFile(std::FILE* file) {
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the bytes in the drive's cache.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(fileno(file)) == 0;
}

void syncFolder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

}  // namespace vida
