#pragma once

#include <filesystem>

#include "life/session/world.hpp"
#include "view/colouring.hpp"

namespace vida::life {

/// Follows the environment.
constexpr std::string_view kAutomaticLanguage = "auto";

/// What the window remembers between runs. What is unset takes its default.
struct Settings {
    std::optional<Size> size;
    std::optional<Edges> edges;
    std::optional<Rule> rule;
    std::optional<double> density;
    std::optional<double> speed;
    std::optional<std::string> theme;
    /// Before the screen's scale.
    std::optional<Size> windowSize;
    std::optional<bool> fullScreen;
    std::vector<std::string> favouriteRules;
    std::vector<std::string> recentFiles;
    std::vector<std::string> libraryFolders;
    std::optional<view::Colouring> colouring;
    std::optional<bool> gridLines;
    std::optional<bool> glow;
    std::optional<bool> flashGuard;
    std::optional<bool> tiled;
    std::optional<bool> scaleBar;
    /// Times the usual size.
    std::optional<double> textSize;

    /// A language's code, or kAutomaticLanguage. The commands follow it too.
    std::optional<std::string> language;

    /// For a random field: `flags`, with what they leave open taken from here.
    [[nodiscard]] WorldOptions under(WorldOptions flags) const;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The language that the settings in a folder name, if they do. It changes nothing, and leaves
/// complaints about the file to the window.
std::optional<std::string> savedLanguage(const std::filesystem::path& folder);

/// settings.toml in a folder. Nothing that goes wrong with it stops the program.
class SettingsFile {
public:
    static constexpr int kVersion = 1;

    /// Reads the file, if there is one. One that is not TOML is renamed, and a wrong value is
    /// ignored; both give a notice. With an empty folder, nothing is ever read or written.
    SettingsFile(std::filesystem::path folder, simulation::Notices& notices);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const Settings& values() const { return values_; }
    /// Writes only the keys that differ from `values()` into the file as it now is, so unknown keys
    /// survive, and so do the changes of another window.
    Status save(const Settings& settings);

private:
    std::filesystem::path folder_;
    Settings values_;
};

}  // namespace vida::life
