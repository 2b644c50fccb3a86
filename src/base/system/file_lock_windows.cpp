// Windows does not remove a file that is open, so that is the lock.
#include "base/system/file_lock.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

namespace vida {

int FileLock::create(const std::filesystem::path& path) {
    return _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_RDWR | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

void FileLock::release(const std::filesystem::path& path, int descriptor) {
    _close(descriptor);
    _wunlink(path.c_str());
}

void FileLock::removeIfAbandoned(const std::filesystem::path& path) {
    _wunlink(path.c_str());
}

}  // namespace vida
