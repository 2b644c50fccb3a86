#pragma once

#include <filesystem>
#include <optional>

namespace vida::platform {

/// An empty file that tells other processes that something is in use. It goes with its owner, and
/// one that a killed process left does not count.
class FileLock {
public:
    /// Nothing if it is held already, or cannot be made. It does not wait.
    static std::optional<FileLock> take(std::filesystem::path path);
    /// Removes the file if its owner is gone.
    static bool held(const std::filesystem::path& path);

    FileLock(FileLock&& from) noexcept;
    FileLock& operator=(FileLock from) noexcept;
    ~FileLock();

private:
    FileLock(std::filesystem::path path, int descriptor);

    // Each system has its own of these.
    /// Returns a descriptor, or -1.
    static int create(const std::filesystem::path& path);
    static void release(const std::filesystem::path& path, int descriptor);
    static void removeIfAbandoned(const std::filesystem::path& path);

    std::filesystem::path path_;
    int descriptor_ = -1;
};

}  // namespace vida::platform
