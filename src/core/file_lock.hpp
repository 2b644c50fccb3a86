#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace vida::core {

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

    std::filesystem::path path_;
    int descriptor_ = -1;
};

/// A free name for a hidden file in a folder. The file, if it is still there, goes with this. The
/// few names are used again and again, so what a killed process left is removed by the next.
class TemporaryName {
public:
    TemporaryName(const std::filesystem::path& folder, std::string_view extension);
    TemporaryName(TemporaryName&& from) noexcept;
    TemporaryName& operator=(TemporaryName&&) = delete;
    ~TemporaryName();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::optional<FileLock> lock_;
    std::filesystem::path path_;
};

}  // namespace vida::core
