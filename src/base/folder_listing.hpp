#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "base/result.hpp"

namespace vida {

struct FolderItem {
    std::string name;
    bool folder = false;
};

/// For a file browser: the folders, then the files that `wanted` accepts, each in alphabetical
/// order. Hidden ones are left out.
Result<std::vector<FolderItem>> listFolder(
    const std::filesystem::path& folder,
    const std::function<bool(const std::filesystem::path&)>& wanted);

}  // namespace vida
