#pragma once

#include <utility>
#include <vector>

#include "view/camera.hpp"
#include "view/dive.hpp"

namespace vida::view {

/// A camera that glides to where it is sent, and never loses sight of the world.
class Navigator {
public:
    /// The closest zoom, and the closest that `fit` goes, in pixels a cell on an ordinary screen.
    static constexpr double kClosestZoom = Dive::kOpeningZoom;
    static constexpr double kClosestFit = 24;

    /// On the world's own cells, also while it is inside one.
    [[nodiscard]] const Camera& camera() const { return diving() ? outer_ : now_; }
    [[nodiscard]] bool gliding() const { return now_ != goal_ || turning(); }
    /// The part of the picture that panels leave free.
    [[nodiscard]] const Rect& stage() const { return stage_; }

    /// `scale` is 2 on a typical high-DPI screen. A fitted view stays fitted.
    void setPicture(Size picture, const Rect& stage, double scale = 1);
    void setWorld(const Rect& area, bool hexagonal = false);
    /// The part of the stage that `fit` fills; if empty, all of it but a margin.
    void setFitArea(const Rect& pixels);

    void zoomAt(glm::dvec2 pixel, double factor);
    /// Moves the cells by this many pixels, at once for `drag` and smoothly for `nudge`.
    void drag(glm::dvec2 pixels);
    void nudge(glm::dvec2 pixels);
    /// Brings a position to the middle of the stage, at this zoom or the current one.
    void flyTo(const Position& position, double zoom = 0);
    void fit(const Rect& cells);
    /// Takes the centre and the zoom of this camera at once.
    void jumpTo(const Camera& camera);
    /// Ends the glide now.
    void arrive();

    /// Tips over into the depth view, or back to the flat one.
    void setTilted(bool tilted);
    /// Whether it is in the depth view or on its way there.
    [[nodiscard]] bool tilted() const { return tilted_; }
    /// The angles of the depth view, in degrees. They are kept while the view is flat.
    void setAngles(double angle, double orbit);
    [[nodiscard]] const Tilt& angles() const { return angles_; }

    /// Whether `zoomAt` goes on past the closest zoom and into the cells, in the flat view.
    void allowDiving(bool allowed);
    /// Whether the closest zoom has stopped `zoomAt` since this was last asked.
    bool takeRefusal() { return std::exchange(refused_, false); }
    [[nodiscard]] bool diving() const { return !path_.empty(); }
    [[nodiscard]] Dive dive() const { return {path_, now_, scale_}; }
    /// Takes up a view at once, if diving is allowed.
    void diveTo(const Dive& dive);
    /// Glides out until the world's own cells are seen again.
    void surface();

    void update(double seconds);

private:
    void aim(const Camera& goal);
    void glide(double seconds);
    [[nodiscard]] bool turning() const;
    void turn(double share);
    /// Counts both cameras in the cells of the level that the zoom has reached.
    void settle();
    /// Counts them in the world's cells again, and starts from at most a level down.
    void leaveCells();

    /// These two count the cells at the end of `path_`.
    Camera now_;
    Camera goal_;
    Rect stage_{0, 0, 1, 1};
    Rect world_{0, 0, 1, 1};
    /// What was last fitted, until the user moves the view.
    Rect fitted_;
    Rect fitArea_;
    double scale_ = 1;

    bool tilted_ = false;
    Tilt angles_{Tilt::kUsualAngle, Tilt::kUsualOrbit};

    bool mayDive_ = false;
    /// Cells open up only once `zoomAt` has asked for that; `flyTo` just makes them large.
    bool opensCells_ = false;
    bool refused_ = false;
    std::vector<Point> path_;
    Camera outer_;
};

}  // namespace vida::view
