#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace vida::test {

/// A new, empty folder that is removed with its owner.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string file(std::string_view name) const { return (path_ / name).string(); }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;
    /// Of what is in one of its folders, sorted. None if that does not exist.
    [[nodiscard]] std::vector<std::string> names(std::string_view folder = {}) const;

private:
    std::filesystem::path path_;
};

}  // namespace vida::test
