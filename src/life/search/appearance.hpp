#pragma once

#include <string>

#include "base/stop.hpp"
#include "life/pattern.hpp"

namespace vida::life::search {

struct Appearance {
    /// From here on the object is always there, and here nothing touches it.
    std::uint64_t generation = 0;
    /// Its box in that generation.
    Rect place;
};

/// When and where a soup makes an object that it leaves for good. Fails if it leaves none.
Result<Appearance> findAppearance(const Pattern& soup, const std::string& apgcode,
                                  const Stop& stop = {});

}  // namespace vida::life::search
