#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "life/pattern.hpp"

namespace vida::life {

/// How a PNG or a JPEG becomes cells. By default each pixel is one cell.
struct PictureOptions {
    /// Scales it, up or down, to the largest size of its own shape within this.
    std::optional<Size> fit;
    /// Scatters cells as thickly as the ink lies, so that it dissolves and does not vanish.
    bool dither = false;
};

struct ReadOptions {
    /// Beats the file's rule, even one that vida lacks. The file's bounded grid still counts.
    std::optional<Rule> rule;
    /// If set, receives a line for each thing that was read but that the user should know about,
    /// such as a file that seems cut short.
    std::vector<std::string>* warnings = nullptr;
    /// An apgcode names no rule, and takes this one unless `rule` is set.
    std::optional<Rule> apgcodeRule;
    /// If set, receives each thing that the file holds and the pattern does not, such as "its
    /// timeline".
    std::vector<std::string>* leftOut = nullptr;
    /// Anything but a picture is refused if these ask for something.
    PictureOptions picture;
};

/// Tells the format by the content. Cells lie where Golly puts them, even outside a bounded grid;
/// where the file gives no position they start at (0, 0). Errors read "name:line:column: cause".
Result<Pattern> readPattern(std::string_view bytes, std::string_view sourceName,
                            const ReadOptions& options = {});
/// "-" is standard input. A rule that the file names is also sought beside it. A path may
/// go on inside a zip bundle, as in "guns.zip/p30.rle".
Result<Pattern> loadPattern(const std::filesystem::path& path, const ReadOptions& options = {});
/// Whether a file browser should offer the file. Loading never looks at the name.
bool hasPatternExtension(const std::filesystem::path& path);

/// Whether the extension names a format that vida writes.
Status checkSavePath(const std::filesystem::path& path);
/// In the format that the extension names. A failure leaves an older file as it was. It is an error
/// if the file would stand for other cells: the format has too few states, or cannot tell that a B0
/// rule has turned the background alive.
Status savePattern(const Pattern& pattern, const std::filesystem::path& path);
/// Fails if the saved file, opened by itself, would run under another rule or on another grid.
Status checkKeepsBehaviour(const Pattern& pattern, const std::filesystem::path& path);
/// What that format cannot hold, such as "the rule".
std::vector<std::string> whatSavingLoses(const Pattern& pattern, const std::filesystem::path& path);
/// What the file that is there now holds beyond what vida reads from it and would write back, such
/// as "its second pattern". `rule` is for a file whose own rule vida lacks.
std::vector<std::string> whatReplacingLoses(const std::filesystem::path& path, const Rule& rule);

/// With position, generation, rule and bounded grid.
Result<std::string> toRle(const Pattern& pattern);

}  // namespace vida::life
