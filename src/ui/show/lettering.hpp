#pragma once

#include <cstdint>
#include <vector>

#include "show/scene.hpp"

namespace vida::ui {

/// How much of each pixel the letters cover, from the top row down.
struct Lettering {
    Size size;
    std::vector<std::uint8_t> coverage;
};

/// A caption set for a picture of this size, with long lines broken. It needs no window.
Lettering setCaption(const show::Caption& caption, Size picture);

}  // namespace vida::ui
