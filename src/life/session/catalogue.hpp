#pragma once

#include <map>

#include "base/stop.hpp"
#include "life/formats/library.hpp"
#include "life/session/clip.hpp"
#include "simulation/background_job.hpp"
#include "simulation/notices.hpp"

namespace vida::life {

/// The built-in patterns and those of the user's folders, arranged for browsing.
class Catalogue {
public:
    /// A built-in family, or one of the user's folders.
    struct Shelf {
        std::string title;
        /// Empty for a family.
        std::string folder;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// Starts reading the folders on another thread, unless they are those it has.
    void setFolders(const std::vector<std::string>& folders);
    /// The next `setFolders` reads them again.
    void markStale() { folders_.reset(); }
    [[nodiscard]] bool reading() const { return reading_.has_value(); }
    /// Takes up what has been read. If it returns true, earlier indices no longer hold.
    bool poll(simulation::Notices& notices);

    [[nodiscard]] const std::vector<LibraryEntry>& entries() const { return stock_.entries; }
    [[nodiscard]] const std::vector<Shelf>& shelves() const { return stock_.shelves; }
    /// The indices of the matching entries, best first, on one shelf or on all.
    [[nodiscard]] std::vector<std::size_t> find(std::string_view query,
                                                std::optional<std::size_t> shelf) const;
    /// Made when first asked for, but not once `budget` is due.
    const Sketch* thumbnail(std::size_t entry, const Stop& budget = {});

private:
    struct Stock {
        std::vector<LibraryEntry> entries;
        std::vector<Shelf> shelves;
        std::vector<std::string> problems;
    };
    static Stock read(const std::vector<std::string>& folders);

    Stock stock_ = read({});
    std::optional<std::vector<std::string>> folders_ = std::vector<std::string>{};
    std::map<std::size_t, Sketch> thumbnails_;
    std::optional<simulation::BackgroundJob<Stock>> reading_;
};

/// Empty for a pattern that could not be read, or is too large to expand just for a look.
Sketch thumbnailOf(const Result<Pattern>& pattern);

}  // namespace vida::life
