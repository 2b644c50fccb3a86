#pragma once

#include <imgui.h>
#include <string_view>

namespace vida::ui {

/// Adds one of the fonts embedded in the program. Returns whether the build has that font.
bool addFontFile(ImFontAtlas& atlas, std::string_view name, float pixels, const ImWchar* ranges,
                 ImFontConfig config);

}  // namespace vida::ui
