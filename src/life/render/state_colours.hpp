#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"
#include "life/rules/rule.hpp"
#include "view/theme.hpp"

namespace vida::life {

/// The colour of each state. State 0 always has the theme's. A rule's own colours were chosen for
/// its own background, so they keep their hues but are made to stand out from the theme's.
std::vector<view::Colour> coloursOfStates(const Rule& rule, const view::Theme& theme);

/// A state's picture under a theme.
struct StateIcon {
    struct Pixel {
        view::Colour colour = 0;
        /// From 0 where the background shows, to 255.
        int opacity = 0;

        friend bool operator==(const Pixel&, const Pixel&) = default;
    };

    /// 0 if there is none.
    int side = 0;
    /// In reading order.
    std::vector<Pixel> pixels;
};

/// In the largest of the rule's sizes that is at most `mostSide`, or else in the smallest.
StateIcon iconOfState(const Rule& rule, int state, const view::Theme& theme, int mostSide = 31);

/// The colours and icons of a rule's states, as shaders/draw/field.frag looks them up.
class StateColours {
public:
    /// For that shader. Two states need no look-up, which is slow on a software driver.
    static std::string_view prelude(const Rule& rule);

    Status prepare(const Rule& rule, const view::Theme& theme);
    /// After `prepare`, for the program in use. Takes this texture unit and the next.
    void bind(const gl::Program& program, int unit) const;

private:
    Status prepareIcons(const Rule& rule, const view::Theme& theme);

    gl::Texture texture_;
    gl::Texture icons_;
    int iconSide_ = 0;
    std::optional<Rule> rule_;
    const view::Theme* theme_ = nullptr;
};

}  // namespace vida::life
