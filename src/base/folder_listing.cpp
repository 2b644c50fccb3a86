#include "base/folder_listing.hpp"

#include <algorithm>

#include "base/error_cause.hpp"
#include "base/text.hpp"

namespace vida {

Result<std::vector<FolderItem>> listFolder(
    const std::filesystem::path& folder,
    const std::function<bool(const std::filesystem::path&)>& wanted) {
    std::vector<FolderItem> items;
    std::error_code error;
    for (std::filesystem::directory_iterator each{folder, error}; !error && each != end(each);
         each.increment(error)) {
        std::error_code brokenLink;
        FolderItem item{each->path().filename().string(), each->is_directory(brokenLink)};
        if (!item.name.starts_with('.') && (item.folder || wanted(each->path())))
            items.push_back(std::move(item));
    }
    if (error) return fail("cannot read {}: {}", folder.string(), causeOf(error));
    std::ranges::sort(items, {}, [](const FolderItem& item) {
        return std::pair{!item.folder, lowered(item.name)};
    });
    return items;
}

}  // namespace vida
