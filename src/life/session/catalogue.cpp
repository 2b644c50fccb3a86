#include "life/session/catalogue.hpp"

namespace vida::life {

Catalogue::Stock Catalogue::read(const std::vector<std::string>& folders) {
    Stock stock{.entries = builtInLibrary()};
    for (std::size_t i = 0; i < stock.entries.size(); ++i) {
        if (stock.shelves.empty() || stock.shelves.back().title != stock.entries[i].family)
            stock.shelves.push_back({.title = stock.entries[i].family, .first = i});
        ++stock.shelves.back().count;
    }
    for (const std::string& folder : folders) {
        const auto found = folderLibrary(folder);
        // One that cannot be read keeps its shelf, where the user can remove it.
        stock.shelves.push_back(
            {(std::filesystem::path{folder} / "").parent_path().filename().string(), folder,
             stock.entries.size(), found ? found->size() : 0});
        if (found)
            stock.entries.insert(stock.entries.end(), found->begin(), found->end());
        else
            stock.problems.push_back(found.error().message);
    }
    return stock;
}

void Catalogue::setFolders(const std::vector<std::string>& folders) {
    if (reading() || folders_ == folders) return;
    folders_ = folders;
    reading_.emplace([folders](const auto* /*cancelled*/) { return read(folders); });
}

bool Catalogue::poll(simulation::Notices& notices) {
    if (!reading() || !reading_->finished()) return false;
    Result<Stock> stock = reading_->take();
    reading_.reset();
    if (!notices.check(stock)) return false;
    stock_ = std::move(*stock);
    thumbnails_.clear();
    for (const std::string& problem : stock_.problems) notices.complain(problem);
    return true;
}

std::vector<std::size_t> Catalogue::find(std::string_view query,
                                         std::optional<std::size_t> shelf) const {
    const Shelf part = shelf ? shelves()[*shelf] : Shelf{.count = entries().size()};
    std::vector<std::size_t> found =
        searchLibrary(std::span{entries()}.subspan(part.first, part.count), query);
    for (std::size_t& index : found) index += part.first;
    return found;
}

const Sketch* Catalogue::thumbnail(std::size_t entry, const Stop& budget) {
    if (!thumbnails_.contains(entry)) {
        if (budget.due()) return nullptr;
        const LibraryEntry& source = entries()[entry];
        thumbnails_[entry] = source.size == Size{} ? Sketch{} : thumbnailOf(source.load());
    }
    return &thumbnails_[entry];
}

Sketch thumbnailOf(const Result<Pattern>& pattern) {
    constexpr std::size_t kMostBytes = 16 << 20;
    if (!pattern) return {};
    const Result<Clip> clip = clipOf(pattern->content, kMostBytes);
    return clip ? sketchOf(*clip, 1500, 40) : Sketch{};
}

}  // namespace vida::life
