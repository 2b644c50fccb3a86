#pragma once

#include <memory>

#include "life/session/clip.hpp"

namespace vida::life {

/// The cells of a stamp or of a floating selection, which can be run by themselves to set their
/// phase. It is cheap to copy.
class HeldClip {
public:
    explicit HeldClip(Clip clip);

    [[nodiscard]] const Clip& clip() const { return *clip_; }
    /// The generations that it has run.
    [[nodiscard]] Coord phase() const { return phase_; }
    /// The size that it had before it ran. That rectangle is its frame.
    [[nodiscard]] Size frame() const { return first_->size; }
    /// Where it lies if its frame has this top-left cell. A spaceship leaves its frame as it runs.
    [[nodiscard]] Rect placeAt(Point corner) const {
        return Rect::at(corner + drift_, clip_->size);
    }

    /// Run alone on the infinite plane, under the rule and from the generation of `world`. Fails if
    /// nothing would be left.
    [[nodiscard]] Result<HeldClip> inPhase(Coord phase, const Engine& world) const;
    /// With its frame. Under a rule that tells one way from another, the turned cells have another
    /// past, so they start afresh from phase 0.
    [[nodiscard]] Result<HeldClip> turnedBy(Turn turn, const Engine& world) const;

private:
    std::shared_ptr<const Clip> first_;
    std::shared_ptr<const Clip> clip_;
    Point drift_;
    Coord phase_ = 0;
    /// What it has run under.
    std::optional<Rule> rule_;
};

}  // namespace vida::life
