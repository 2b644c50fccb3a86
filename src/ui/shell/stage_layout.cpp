#include "ui/shell/stage_layout.hpp"

#include <algorithm>

#include "ui/widgets/look.hpp"
#include "ui/widgets/navigation.hpp"

namespace vida::ui {

Rect clearOfCapture(const Rect& stage, Size world) {
    const auto pixels = [](float lines) { return static_cast<Coord>(toPixel({em(lines), 0}).x); };
    const Coord margin = pixels(kGapEm);
    const Coord top = pixels(kCaptureHeightEm) - margin / 2;
    const Rect beside =
        Rect{stage.x, stage.y, stage.width - pixels(kCaptureWidthEm), stage.height}.grown(-margin);
    const Rect below = Rect{stage.x, stage.y + top, stage.width, stage.height - top}.grown(-margin);
    const auto zoomIn = [world](const Rect& room) {
        return std::min(static_cast<double>(room.width) / static_cast<double>(world.width),
                        static_cast<double>(room.height) / static_cast<double>(world.height));
    };
    return zoomIn(beside) > zoomIn(below) ? beside : below;
}

}  // namespace vida::ui
