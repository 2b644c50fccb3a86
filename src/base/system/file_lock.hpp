#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

namespace vida {

/// An empty file that tells other processes that something is in use. It goes with its owner, and
/// one that a killed process left does not count.
class FileLock {
public:
    /// Nothing if it cannot be made, or is still held when `patience` has run out.
    static std::optional<FileLock> take(std::filesystem::path path,
                                        std::chrono::milliseconds patience = {});
    /// Removes the file if its owner is gone.
    static bool held(const std::filesystem::path& path);

    FileLock(FileLock&& from) noexcept;
    FileLock& operator=(FileLock from) noexcept;
    ~FileLock();

private:
    FileLock(std::filesystem::path path, int descriptor);

    // Each system has its own of these.
    /// Returns a descriptor, or -1 with errno set: to EEXIST if another owner is in the way.
    static int create(const std::filesystem::path& path);
    static void release(const std::filesystem::path& path, int descriptor);
    static void removeIfAbandoned(const std::filesystem::path& path);

    std::filesystem::path path_;
    int descriptor_ = -1;
};

}  // namespace vida
