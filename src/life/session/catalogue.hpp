#pragma once

#include <map>
#include <set>
#include <utility>

#include "base/stop.hpp"
#include "life/formats/library.hpp"
#include "life/session/clip.hpp"
#include "simulation/background_job.hpp"
#include "simulation/notices.hpp"

namespace vida::life {

struct Thumbnail : Sketch {
    /// Whose colours its states have.
    Rule rule;
};

/// The built-in patterns, those of the user's folders and those of an installed Golly, in that
/// order, arranged for browsing.
class Catalogue {
public:
    struct Shelf {
        enum class Kind { Family, Folder, Golly };

        Kind kind = Kind::Family;
        std::string title;
        /// Empty unless it is one of the user's folders.
        std::string folder;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    /// `gollyPatterns` is Golly's folder of them, or empty.
    explicit Catalogue(std::filesystem::path gollyPatterns = {})
        : gollyPatterns_{std::move(gollyPatterns)} {}

    /// Starts reading the folders, and Golly's, on another thread, unless they are those it has.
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
    /// Made when first asked for, but not once `budget` is due. One of Golly's is made on another
    /// thread, and is null until a later call.
    const Thumbnail* thumbnail(std::size_t entry, const Stop& budget = {});

private:
    struct Stock {
        std::vector<LibraryEntry> entries;
        std::vector<Shelf> shelves;
        std::vector<std::string> problems;
    };
    static Stock builtInStock();
    static Stock read(const std::vector<std::string>& folders,
                      const std::filesystem::path& gollyPatterns);
    void sketchInBackground(std::size_t entry);

    std::filesystem::path gollyPatterns_;
    Stock stock_ = builtInStock();
    std::optional<std::vector<std::string>> folders_;
    std::map<std::size_t, Thumbnail> thumbnails_;
    /// The thumbnails being made, and the entries that the next job is to make them of.
    std::optional<simulation::BackgroundJob<std::map<std::size_t, Thumbnail>>> sketching_;
    std::set<std::size_t> wanted_;
    std::optional<simulation::BackgroundJob<Stock>> reading_;
};

/// Empty for a pattern that could not be read.
Thumbnail thumbnailOf(const Result<Pattern>& pattern);

}  // namespace vida::life
