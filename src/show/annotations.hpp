#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "show/look_ahead.hpp"
#include "show/scene.hpp"
#include "view/camera.hpp"

namespace vida::show {

/// A label as one frame shows it.
struct ShownLabel {
    std::string text;
    /// From the picture's top-left corner.
    glm::dvec2 pixel{0, 0};
    double radiusPixels = 0;
    double opacity = 0;
    std::optional<view::Colour> colour;
};

/// The caption and the labels of a scene, as they come and go. Times are seconds since it opened.
class Annotations {
public:
    /// `lasting` makes it stay, unless it has a duration of its own.
    void showCaption(const Caption& caption, double start, bool lasting);
    /// `subject` is where the shot's subject is in generation `steps`.
    void pin(const Label& label, const PointOfInterest& subject, const Count& steps, double start,
             bool inMove);
    /// The labels that name a cell are on that cell in this generation.
    void startDrifts(const Count& steps);
    /// Fades out the labels that were to last as long as their move.
    void endMove(double now);

    [[nodiscard]] const Caption& caption() const { return caption_; }
    /// From 0, for unseen, to 1.
    [[nodiscard]] double captionOpacity(double now) const;
    /// Those that are in the picture.
    [[nodiscard]] std::vector<ShownLabel> labels(double now, const Count& steps, double partOfStep,
                                                 const view::Camera& camera,
                                                 const life::Topology& topology) const;

private:
    struct Pinned {
        Label label;
        /// As it was in generation `seenAt`.
        PointOfInterest target;
        Count seenAt;
        double start = 0;
        double end = 0;
        bool endsWithMove = false;
    };

    Caption caption_;
    double captionStart_ = 0;
    double captionEnd_ = 0;
    std::vector<Pinned> pinned_;
};

}  // namespace vida::show
