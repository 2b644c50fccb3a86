#pragma once

#include "view/colouring.hpp"
#include "view/theme.hpp"

namespace vida::view {

struct Style {
    const Theme* theme = &themes().front();
    bool grid = true;
    /// Under a B0 rule without S8, shows odd generations in negative, so that the field does not
    /// flash.
    bool cancelStrobe = true;
    /// A picture must be made with it: see life::PictureRequest.
    Colouring colouring = Colouring::Plain;
    bool glow = false;
    bool flashGuard = true;
    /// Shows a torus repeated without end. A picture must be made with this too.
    bool tiled = false;
    /// Drawn by whoever letters the picture: see view/scale_bar.hpp.
    bool scaleBar = false;
};

}  // namespace vida::view
