#include "life/session/follower.hpp"

#include <cmath>

#include "life/session/view_options.hpp"

namespace vida::life {

void Follower::setMode(Mode mode) {
    *this = {};
    mode_ = mode;
}

void Follower::update(view::Navigator& navigator, const Engine& engine, std::uint64_t revision) {
    constexpr double kRestPerSecondOfMeasuring = 20;
    if (mode_ == Mode::Free || revision == revision_ || !rest_.due()) return;
    const auto start = Clock::now();
    const Rect box = boundsWithinReach(engine);
    rest_ = Stop::after(kRestPerSecondOfMeasuring * secondsSince(start));
    const bool first = std::exchange(revision_, revision) == 0;
    if (box.empty()) return;

    const Rect area = engine.topology().area();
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

double Follower::idleSeconds(std::uint64_t revision) const {
    return mode_ == Mode::Free || revision == revision_ ? HUGE_VAL : rest_.secondsLeft(0);
}

}  // namespace vida::life
