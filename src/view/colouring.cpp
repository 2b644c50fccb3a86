#include "model/colouring.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace vida::model {

Result<Colouring> parseColouring(std::string_view name) {
    const auto* found = std::ranges::find(kColouringNames, core::lowered(name));
    if (found == kColouringNames.end())
        return fail("'{}' is not a colour mode; use plain, age, trails, heat or period",
                    core::printable(name));
    return static_cast<Colouring>(found - kColouringNames.begin());
}

}  // namespace vida::model
