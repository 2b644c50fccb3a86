#pragma once

#include <cstdint>
#include <span>
#include <string>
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

/// The words of a label, likewise.
Lettering setLabel(const std::string& words, Size picture);

struct LetterRow {
    std::u32string letters;
    /// From 0 to 255.
    int strength = 255;
};
/// Each letter in the middle of a box of this size, so that the rows line up.
Lettering setLetterGrid(std::span<const LetterRow> rows, Size box);

/// Pixels for each of a picture that is 720 high.
float letteringUnit(Size picture);
/// How much of the spare room goes to the left of something in this place, and below it.
glm::dvec2 shareOfRoom(show::Place place);

/// A scale bar with its words, likewise. The bar may be `longestScaleBar` pixels long.
Lettering setScaleBar(const view::ScaleBar& bar, Size picture);
double longestScaleBar(Size picture);

}  // namespace vida::ui
