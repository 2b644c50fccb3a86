#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "life/pattern.hpp"
#include "life/session/view_options.hpp"
#include "show/script.hpp"

namespace vida::show {

/// A world as a window shows it.
struct ViewOfWorld {
    /// "life", or the name of a WorldKind.
    std::string kind = "life";
    std::optional<life::Pattern> pattern;
    /// What that kind reads with `file`, and the extension for it. Empty if it starts afresh.
    std::string save;
    std::string saveExtension;
    life::ViewOptions view;
    Coord pictureHeight = 720;
    std::optional<double> speed;
};

/// Adds a scene to the end of a script, and puts its world in a new file beside it. The rest of the
/// script stays as it was typed, unless `afresh` starts a new one. A failure changes nothing.
/// Returns the scene's number, from 1.
Result<std::size_t> appendScene(const std::filesystem::path& script, bool afresh,
                                const ViewOfWorld& world, const ThemeCheck& checkTheme);

}  // namespace vida::show
