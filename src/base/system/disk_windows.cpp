#include "base/system/disk.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <cerrno>

namespace vida {

// The C library that MinGW links to has no "x" mode for fopen.
std::FILE* createFile(const std::filesystem::path& path) {
    const int descriptor =
        _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY | _O_NOINHERIT,
               _S_IREAD | _S_IWRITE);
    if (descriptor < 0) return nullptr;
    std::FILE* file = _fdopen(descriptor, "wb");
    if (file == nullptr) _close(descriptor);
    return file;
}

std::FILE* createUnnamedFile(const std::filesystem::path& /*folder*/) {
    errno = ENOTSUP;
    return nullptr;
}

bool nameFile(std::FILE* /*unnamed*/, const std::filesystem::path& /*path*/) {
    errno = ENOTSUP;
    return false;
}

bool mayWrite(const std::filesystem::path& path) {
    constexpr int kWriting = 2;
    return _waccess(path.c_str(), kWriting) == 0;
}

// A new file takes its folder's access list.
void setPermissions(std::FILE* /*file*/, std::filesystem::perms /*permissions*/) {}

bool syncFile(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void syncFolder(const std::filesystem::path& /*folder*/) {}

}  // namespace vida
