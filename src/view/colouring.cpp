#include "view/colouring.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace vida::view {

Result<Colouring> parseColouring(std::string_view name) {
    const auto* found = std::ranges::find(kColouringNames, lowered(name));
    if (found == kColouringNames.end())
        return fail("'{}' is not a colour mode; use plain, age, trails, heat, period or activity",
                    printable(name));
    return static_cast<Colouring>(found - kColouringNames.begin());
}

}  // namespace vida::view
