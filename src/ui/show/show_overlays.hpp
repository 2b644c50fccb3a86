#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "show/session.hpp"
#include "ui/show/plate.hpp"
#include "ui/show/scale_plate.hpp"

namespace vida::ui {

/// What a show lays over its world. It draws into whichever framebuffer is bound, whose corner is
/// at `origin` in the picture. Pixels are counted up from the picture's bottom-left corner.
class ShowOverlays {
public:
    explicit ShowOverlays(gl::Device& device) : device_{device} {}

    /// The scale, the caption and the labels.
    Status drawWords(const show::SessionStatus& frame, Point origin = {});
    Status drawLogo(const show::SessionStatus& frame, Point origin = {});

private:
    Status drawCaption(const show::SessionStatus& frame, Point origin);
    Status drawLabel(const show::SessionStatus& frame, const show::ShownLabel& label, Point origin);
    Result<Plate*> plateFor(const std::string& words);
    /// Beside a ring, at the first of its four corners where the label is in the clear.
    [[nodiscard]] Rect placeLabel(Size size, glm::dvec2 centre, double reach) const;

    gl::Device& device_;
    gl::Canvas canvas_;
    ScalePlate scale_{device_};
    /// The size of picture that the plates were lettered for.
    Size picture_;
    Plate captionPlate_{device_};
    show::Caption caption_;
    std::map<std::string, Plate> labelPlates_;
    /// The plates of this frame so far.
    std::vector<Rect> taken_;

    gl::Texture logoTexture_;
    std::shared_ptr<const show::Logo> logo_;
};

}  // namespace vida::ui
