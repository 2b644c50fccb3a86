#include "life/session/catalogue.hpp"

#include <utility>

#include "life/formats/golly_library.hpp"

namespace vida::life {

Catalogue::Stock Catalogue::builtInStock() {
    Stock stock{.entries = builtInLibrary()};
    for (std::size_t i = 0; i < stock.entries.size(); ++i) {
        if (stock.shelves.empty() || stock.shelves.back().title != stock.entries[i].family)
            stock.shelves.push_back({.title = stock.entries[i].family, .first = i});
        ++stock.shelves.back().count;
    }
    return stock;
}

Catalogue::Stock Catalogue::read(const std::vector<std::string>& folders,
                                 const std::filesystem::path& gollyPatterns) {
    Stock stock = builtInStock();
    for (const std::string& folder : folders) {
        const auto found = folderLibrary(folder);
        // One that cannot be read keeps its shelf, where the user can remove it.
        stock.shelves.push_back(
            {Shelf::Kind::Folder,
             (std::filesystem::path{folder} / "").parent_path().filename().string(), folder,
             stock.entries.size(), found ? found->size() : 0});
        if (found)
            stock.entries.insert(stock.entries.end(), found->begin(), found->end());
        else
            stock.problems.push_back(found.error().message);
    }
    if (const std::vector<LibraryEntry> golly = gollyLibrary(gollyPatterns); !golly.empty()) {
        stock.shelves.push_back(
            {Shelf::Kind::Golly, "Golly", "", stock.entries.size(), golly.size()});
        stock.entries.insert(stock.entries.end(), golly.begin(), golly.end());
    }
    return stock;
}

void Catalogue::setFolders(const std::vector<std::string>& folders) {
    if (reading() || folders_ == folders) return;
    folders_ = folders;
    reading_.emplace([folders, golly = gollyPatterns_](const auto* /*cancelled*/) {
        return read(folders, golly);
    });
}

bool Catalogue::poll(simulation::Notices& notices) {
    if (!reading() || !reading_->finished()) return false;
    Result<Stock> stock = reading_->take();
    reading_.reset();
    if (!notices.check(stock)) return false;
    stock_ = std::move(*stock);
    thumbnails_.clear();
    sketching_.reset();
    wanted_.clear();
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

const Thumbnail* Catalogue::thumbnail(std::size_t entry, const Stop& budget) {
    if (!thumbnails_.contains(entry)) {
        const LibraryEntry& source = entries()[entry];
        if (source.name.starts_with(kGollyPrefix))
            sketchInBackground(entry);
        else if (!budget.due())
            thumbnails_[entry] = source.size == Size{} ? Thumbnail{} : thumbnailOf(source.load());
    }
    const auto found = thumbnails_.find(entry);
    return found == thumbnails_.end() ? nullptr : &found->second;
}

void Catalogue::sketchInBackground(std::size_t entry) {
    // A few at a time, since the list may be scrolled on before they are done.
    constexpr std::size_t kMostAtOnce = 6;
    if (wanted_.size() < kMostAtOnce) wanted_.insert(entry);
    if (sketching_ && !sketching_->finished()) return;
    if (sketching_)
        if (auto made = sketching_->take()) thumbnails_.merge(*made);
    sketching_.reset();

    std::map<std::size_t, LibraryEntry> sources;
    for (const std::size_t index : std::exchange(wanted_, {}))
        if (!thumbnails_.contains(index)) sources[index] = entries()[index];
    if (sources.empty()) return;
    sketching_.emplace([sources = std::move(sources)](const std::atomic<bool>* cancelled) {
        constexpr std::uintmax_t kLargestFile = 1 << 20;
        std::map<std::size_t, Thumbnail> made;
        for (const auto& [index, source] : sources) {
            std::error_code error;
            const bool small = std::filesystem::file_size(source.file, error) <= kLargestFile;
            made[index] = small && !*cancelled ? thumbnailOf(source.load()) : Thumbnail{};
        }
        return made;
    });
}

Thumbnail thumbnailOf(const Result<Pattern>& pattern) {
    constexpr std::size_t kMostBytes = 16 << 20;
    constexpr Coord kMostAcross = 40;
    if (!pattern) return {};
    const Rule rule = pattern->rule.value_or(Rule{});
    if (const Result<Clip> clip = clipOf(pattern->content, kMostBytes))
        return {sketchOf(*clip, 1500, kMostAcross), rule};
    return {sketchOf(std::get<QuadTree>(pattern->content), kMostAcross), rule};
}

}  // namespace vida::life
