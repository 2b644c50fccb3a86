#include "life/session/follower.hpp"

#include <algorithm>
#include <utility>

namespace vida::life {

void Follower::setMode(Mode mode) {
    *this = {};
    mode_ = mode;
}

void Follower::follow(view::Navigator& navigator, const Rect& box, const Rect& area) {
    const bool first = !std::exchange(started_, true);
    if (mode_ == Mode::Free || box.empty() || navigator.diving()) return;

    const Coord side = std::max(box.width, box.height);
    if (mode_ == Mode::Follow) {
        // A ship that lies across an edge has a box as wide as the field, whose middle is empty.
        if (box.width == area.width || box.height == area.height) return;
        navigator.flyTo(view::Position::centreOf(box));
    } else {
        // The margin lets an oscillator breathe and a gun grow for a while between moves.
        const Rect roomy = box.grown(side / 8 + 4).intersection(area);
        if (!framed_.contains(box) ||
            std::max(framed_.width, framed_.height) / 2 > std::max(roomy.width, roomy.height))
            navigator.fit(framed_ = roomy);
    }
    // Gliding would never catch up with a pattern that crosses the picture in a frame.
    if (!first && navigator.camera().visibleCells().intersection(box).empty()) navigator.arrive();
}

}  // namespace vida::life
