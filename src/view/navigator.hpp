#pragma once

#include "view/camera.hpp"

namespace vida::view {

/// A camera that glides to where it is sent, and never loses sight of the world.
class Navigator {
public:
    /// The closest zoom, and the closest that `fit` goes, in pixels a cell on an ordinary screen.
    static constexpr double kClosestZoom = 64;
    static constexpr double kClosestFit = 24;

    [[nodiscard]] const Camera& camera() const { return now_; }
    [[nodiscard]] bool gliding() const { return now_ != goal_; }
    /// The part of the picture that panels leave free.
    [[nodiscard]] const Rect& stage() const { return stage_; }

    /// `scale` is 2 on a typical high-DPI screen. A fitted view stays fitted.
    void setPicture(Size picture, const Rect& stage, double scale = 1);
    void setWorld(const Rect& area, bool hexagonal = false);

    void zoomAt(glm::dvec2 pixel, double factor);
    /// Moves the cells by this many pixels, at once for `drag` and smoothly for `nudge`.
    void drag(glm::dvec2 pixels);
    void nudge(glm::dvec2 pixels);
    /// Brings a position to the middle of the stage, at this zoom or the current one.
    void flyTo(const Position& position, double zoom = 0);
    void fit(const Rect& cells);
    /// Ends the glide now.
    void arrive() { now_ = goal_; }

    void update(double seconds);

private:
    void aim(const Camera& goal);

    Camera now_;
    Camera goal_;
    Rect stage_{0, 0, 1, 1};
    Rect world_{0, 0, 1, 1};
    /// What was last fitted, until the user moves the view.
    Rect fitted_;
    double scale_ = 1;
};

}  // namespace vida::view
