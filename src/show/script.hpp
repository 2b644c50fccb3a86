#pragma once

#include <filesystem>
#include <span>

#include "base/embedded_file.hpp"
#include "show/scene.hpp"

namespace vida::embedded {
/// Everything under shows/.
std::span<const EmbeddedFile> shows();
}  // namespace vida::embedded

namespace vida::show {

inline constexpr std::size_t kLargestScriptBytes = std::size_t{1} << 20;

/// Says what is wrong with a theme's name.
using ThemeCheck = std::function<Status(std::string_view)>;

/// Reads the TOML that docs/demos.md describes, and opens each scene once, so that a show that
/// starts will also finish. An error starts with `path` and a line. Pattern files are looked for
/// beside `path`.
Result<std::vector<Scene>> parseShow(std::string_view text, const std::filesystem::path& path,
                                     const ThemeCheck& checkTheme);

/// A file, or else the name of a built-in show.
Result<std::vector<Scene>> loadShow(const std::string& name, const ThemeCheck& checkTheme);

/// As a list for messages: "big-zoom, computer, deeper, rules, zoo".
std::string builtInShowNames();

}  // namespace vida::show
