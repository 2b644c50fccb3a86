#pragma once

#include <filesystem>

#include "life/session/session.hpp"

namespace vida::life {

/// A pattern that waits for the user to agree to a larger field.
struct Oversized {
    Size size;
    Topology field;
    Topology grown;
    /// Nothing for a stamp, which needs only the room.
    std::optional<Pattern> pattern;
    std::filesystem::path file;
};

enum class RoomAnswer { Cancel, Grow, InfinitePlane };

/// A save that waits for the user to agree, since the file holds more than vida read from it.
struct Replacement {
    std::filesystem::path file;
    /// Such as "its history states".
    std::string lost;
};

/// "640×480", with "∞" for a side that has no end.
std::string sizeInWords(const Topology& field);

/// The same kind of surface, with room for a pattern and some space round it.
Topology grownFor(const Topology& field, Size pattern);

/// The file that some pasted text names, as a path or a `file:` address, if it exists.
std::optional<std::filesystem::path> fileNamedBy(std::string_view text);

/// Opens and saves a session's patterns. What goes wrong goes to the notices, and leaves the world
/// as it was.
class Documents {
public:
    static constexpr std::size_t kMostRecent = 10;

    /// Both must outlive it.
    Documents(Session& session, simulation::Notices& notices)
        : session_{session}, notices_{notices} {}

    /// The field from the command line, for patterns that name none.
    std::optional<Topology> defaultField;
    /// The newest first.
    std::vector<std::string> recent;

    /// A file's pattern, or that of some text, which may also name a file. A pasted apgcode
    /// takes the present rule.
    std::optional<Pattern> read(const std::filesystem::path& file);
    std::optional<Pattern> readPasted(std::string_view text);

    /// Paused, on the grid it names. With none it goes on the infinite plane, unless the user has
    /// chosen the present field for something other than a soup; a notice then says so. If it does
    /// not fit, it waits in `oversized`.
    bool open(Pattern pattern, const std::filesystem::path& file = {});
    bool openOn(Pattern pattern, const Topology& field, const std::filesystem::path& file = {});
    /// A rule file becomes the rule of the cells that are there.
    bool openFile(const std::filesystem::path& file);
    /// Changes each time a pattern is opened.
    [[nodiscard]] std::uint64_t openings() const { return openings_; }

    /// Offers a larger field, unless the size fits this one. Returns whether it does.
    bool checkRoom(Size size, const Topology& field, const Pattern* pattern = nullptr,
                   const std::filesystem::path& file = {});
    [[nodiscard]] const std::optional<Oversized>& oversized() const { return oversized_; }
    void answerOversized(RoomAnswer answer);

    /// In the format that the extension names. Says what that format leaves out, and refuses one in
    /// which the pattern would behave otherwise. If the world's own file would lose by it, the save
    /// waits in `replacement`.
    bool save(const std::filesystem::path& file);
    /// Null if there is none, or if the world now has another file.
    [[nodiscard]] const Replacement* replacement() const;
    void answerReplacement(bool replace);
    /// Saves some other pattern than the world, such as a selection.
    bool write(const Pattern& pattern, const std::filesystem::path& file);
    /// Whether the world has a file of a format that vida writes. A file that was only opened
    /// is not replaced by a later generation without asking.
    [[nodiscard]] bool savesInPlace() const;
    /// For the Save dialog to start with.
    [[nodiscard]] std::filesystem::path suggestedFile() const;
    /// A name beside that one which no file has yet.
    [[nodiscard]] std::filesystem::path unusedFile(std::string_view extension) const;
    /// Where the world came from, or went.
    void noteFile(const std::filesystem::path& file);

private:
    [[nodiscard]] Topology fieldForPatterns() const;
    bool openRule(const std::filesystem::path& file);
    [[nodiscard]] bool isWorldsFile(const std::filesystem::path& file) const;
    bool saveWorld(const std::filesystem::path& file);

    Session& session_;
    simulation::Notices& notices_;
    std::optional<Oversized> oversized_;
    std::optional<Replacement> replacement_;
    std::filesystem::path lastSaved_;
    std::filesystem::file_time_type lastSavedAt_;
    std::uint64_t openings_ = 0;
};

}  // namespace vida::life
