#pragma once

// The bars and plates that lie over the field.

#include <string>
#include <string_view>

#include "ui/shell/mode.hpp"
#include "ui/widgets/widgets.hpp"

namespace vida::ui {

/// The width of an icon and the gap after it.
inline constexpr float kIconStepEm = 2.05F;

/// The bars at the top left of the stage, each of which goes under the one before.
class BarStack {
public:
    /// Call once a frame, before the first bar.
    void restart(const Frame& frame);
    void begin(const char* name, ImGuiWindowFlags flags = 0) const;
    void end();
    /// A bar takes its size from the frame before. Whether what one holds has changed in size, so
    /// that it needs another frame.
    [[nodiscard]] bool unsettled() const { return extent_ != lastExtent_; }

private:
    ImVec2 next_;
    /// The widths and heights of all that the bars hold, added up.
    float extent_ = 0;
    float lastExtent_ = 0;
};

/// A bar that lets the pointer through to the cells. `corner` is its bottom left one.
void beginPlate(const char* name, ImVec2 corner);

/// Stays on the line.
bool barIcon(const char* id, const char* glyph, Tip tip, std::string_view keys, bool lit = false,
             bool enabled = true);
/// What is left of a bar's line, short of the buttons and the legend in the top right corner.
float barRoomEm();
/// Starts a group of controls, on a new line if it would not fit this one.
void barGroup(float widthEm, float gapEm = 0.75F);
float widthInEm(const std::string& words);

/// "10, -2"; and "+3, -1" for a way.
std::string cellInWords(Point cell);
std::string wayInWords(Point way);

}  // namespace vida::ui
