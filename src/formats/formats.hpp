#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/pattern.hpp"
#include "core/result.hpp"

namespace vida::formats {

struct ReadOptions {
    /// Beats the file's rule, even one that vida lacks. The file's bounded grid still counts.
    std::optional<core::Rule> rule;
    /// If set, receives a line for each thing that was read but that the user should know about,
    /// such as a file that seems cut short.
    std::vector<std::string>* warnings = nullptr;
    /// Reads a rule such as LifeHistory as its plain rule, with a warning, instead of refusing it.
    bool dropHistory = false;
};

/// Tells the format by the content. Cells lie where Golly puts them, even outside a bounded grid;
/// where the file gives no position they start at (0, 0). Errors read "name:line:column: cause".
Result<core::Pattern> readPattern(std::string_view bytes, std::string_view sourceName,
                                  const ReadOptions& options = {});
/// "-" is standard input.
Result<core::Pattern> loadPattern(const std::filesystem::path& path,
                                  const ReadOptions& options = {});
/// Whether a file browser should offer the file. Loading never looks at the name.
bool hasPatternExtension(const std::filesystem::path& path);

/// Whether the extension names a format that vida writes.
Status checkSavePath(const std::filesystem::path& path);
/// In the format that the extension names. A failure leaves an older file as it was.
Status savePattern(const core::Pattern& pattern, const std::filesystem::path& path);
/// What that format cannot hold, such as "the rule". Losing cell states is an error of savePattern.
std::vector<std::string> whatSavingLoses(const core::Pattern& pattern,
                                         const std::filesystem::path& path);

/// With position, generation, rule and bounded grid.
Result<std::string> toRle(const core::Pattern& pattern);

}  // namespace vida::formats
