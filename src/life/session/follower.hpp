#pragma once

#include "base/geometry.hpp"
#include "view/navigator.hpp"

namespace vida::life {

/// Steers the camera after a pattern that moves or grows.
class Follower {
public:
    enum class Mode {
        Free,
        /// Keeps the pattern in the middle, at whatever zoom the user picks.
        Follow,
        /// Keeps all of it in the picture.
        Fit
    };

    [[nodiscard]] Mode mode() const { return mode_; }
    void setMode(Mode mode);

    /// `box` is round the cells, and `area` is the field.
    void follow(view::Navigator& navigator, const Rect& box, const Rect& area);

private:
    Mode mode_ = Mode::Free;
    Rect framed_;
    bool started_ = false;
};

}  // namespace vida::life
