#pragma once

#include <fmt/format.h>
#include <string>
#include <string_view>

namespace vida {

/// "1 scene", "2 scenes". `figure` is a number, or one already written out: it is the text that
/// decides, so 1.04 shown as "1" is singular. `plural` is for a noun that does not just add an s.
template <class Figure>
std::string counted(const Figure& figure, std::string_view noun, std::string_view plural = {}) {
    const std::string written = fmt::format("{}", figure);
    if (written == "1") return fmt::format("1 {}", noun);
    return plural.empty() ? fmt::format("{} {}s", written, noun)
                          : fmt::format("{} {}", written, plural);
}

}  // namespace vida
