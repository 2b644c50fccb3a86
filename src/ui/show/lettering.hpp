#pragma once

#include <cstdint>
#include <vector>

#include "show/scene.hpp"
#include "view/scale_bar.hpp"

namespace vida::ui {

/// How much of each pixel the letters cover, from the top row down.
struct Lettering {
    Size size;
    std::vector<std::uint8_t> coverage;
};

/// A caption set for a picture of this size, with long lines broken. It needs no window.
Lettering setCaption(const show::Caption& caption, Size picture);

/// A scale bar with its words, likewise. The bar may be `longestScaleBar` pixels long.
Lettering setScaleBar(const view::ScaleBar& bar, Size picture);
double longestScaleBar(Size picture);

}  // namespace vida::ui
