#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/system/file_lock.hpp"

namespace vida {

/// Errors name the file and the system's reason. Reading stops as soon as it passes `maxBytes`.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes);
Result<std::string> readStream(std::FILE* stream, std::string_view name, std::size_t maxBytes);

/// Whether two paths lead to one place, whether or not a file is there yet.
bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

/// Writes through a temporary file and a rename, so that a full disk or a kill never harms the old
/// file. Dropping it without `commit` leaves the old file alone. Links are followed, permissions
/// are kept, and a device or a pipe is written directly.
class AtomicFile {
public:
    /// Only a file that another program writes needs a name before `commit`. Without one, even a
    /// kill leaves nothing behind, on systems that allow it.
    enum class Writer { Vida, AnotherProgram };

    static Result<AtomicFile> create(const std::filesystem::path& path,
                                     Writer writer = Writer::Vida);
    AtomicFile(AtomicFile&& from) noexcept;
    AtomicFile& operator=(AtomicFile&&) = delete;
    ~AtomicFile();

    /// A failure is kept for `commit` to report.
    void write(std::string_view bytes);
    /// The existing file that another program is to write into.
    [[nodiscard]] const std::filesystem::path& draftPath() const {
        return temporary_.empty() ? path_ : temporary_;
    }
    Status commit();

private:
    AtomicFile() = default;
    void reuseTemporaryName();
    void keepFirstError(bool succeeded);

    std::filesystem::path path_;
    std::filesystem::path temporary_;  // Empty when writing directly.
    bool temporaryExists_ = false;
    std::optional<FileLock> temporaryLock_;
    std::FILE* stream_ = nullptr;
    int error_ = 0;
};

Status writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace vida
