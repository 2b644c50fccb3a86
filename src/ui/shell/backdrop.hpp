#pragma once

#include "base/geometry.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

/// The background of a large window that has been told to draw none, over all else that is behind
/// the windows. Dear ImGui would texture and blend each of its pixels, which costs a software
/// driver a fifth of a frame; this clears most of them.
void drawBackdrop(const WindowBox& box);

/// The pixels that it clears, counted up from the framebuffer's bottom edge. Nothing shows through.
Rect pixelsBehindBackdrop(const WindowBox& box);

}  // namespace vida::ui
