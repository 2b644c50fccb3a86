#pragma once

#include <string_view>

#include "ui/widgets/widgets.hpp"
#include "weasel/model/lineage.hpp"

namespace vida::ui {

/// A rounded panel on the stage, which holds what is drawn while it lives.
class Card {
public:
    Card(const char* name, ImVec2 size);
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card();

    /// Between its edge and its contents.
    static ImVec2 padding() { return {em(0.75F), em(0.55F)}; }
};

ImU32 colourOf(weasel::Selection lineage);
std::string_view titleOf(weasel::Selection lineage);

/// A line with a strong title and a quiet remark. The remark is left out if it would not leave
/// `spare` free at the right.
void heading(std::string_view title, std::string_view remark, float spare = 0,
             ImU32 colour = colours::kText);

/// Two small buttons at the right end of the last line. Returns whether the unlit one was pressed.
bool eitherOr(const Option& first, const Option& second, bool secondLit);

/// Text at a point of the screen, outside the layout. `anchor` is the part of the text that lies
/// there, from (0, 0) for its top left to (1, 1). Returns its width.
float label(ImVec2 at, ImVec2 anchor, std::string_view words, ImU32 colour,
            Font which = Font::Small, float scale = 1);

}  // namespace vida::ui
