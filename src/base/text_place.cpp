#include "base/text_place.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cassert>

#include "base/unicode.hpp"

namespace vida {

std::string locateIn(std::string_view name, std::string_view text, std::string_view place) {
    assert(place.data() >= text.data() && place.data() <= text.data() + text.size());
    const std::string_view before = text.substr(0, place.data() - text.data());
    std::size_t column = 1;
    for (std::string_view line = before.substr(before.rfind('\n') + 1); !line.empty(); ++column)
        takeCharacter(line);
    return fmt::format("{}:{}:{}", name, std::ranges::count(before, '\n') + 1, column);
}

}  // namespace vida
