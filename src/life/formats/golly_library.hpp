#pragma once

// The patterns of an installed Golly, as entries of the library.

#include <filesystem>
#include <string_view>
#include <vector>

#include "life/formats/library.hpp"

namespace vida::life {

/// What their names start with: "golly/WireWorld/primes".
inline constexpr std::string_view kGollyPrefix = "golly/";

/// Empty if no Golly is installed.
std::filesystem::path gollyPatternFolder();

/// The files in that folder, in order of their paths; none if there is no such folder. Only the
/// comments at the top of each are read, so sizes are unknown.
std::vector<LibraryEntry> gollyLibrary(
    const std::filesystem::path& patternFolder = gollyPatternFolder());

}  // namespace vida::life
