#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"
#include "life/rules/rule.hpp"
#include "view/theme.hpp"

namespace vida::life {

/// The colours of a rule's states under a theme, as shaders/draw/field.frag looks them up.
class StateColours {
public:
    /// For that shader. Two states need no look-up, which is slow on a software driver.
    static std::string_view prelude(const Rule& rule) {
        return rule.states() > 2 ? "#define MANY_STATES\n" : "";
    }

    Status prepare(const Rule& rule, const view::Theme& theme);
    /// After `prepare`, for the program in use.
    void bind(const gl::Program& program, int unit) const;

private:
    gl::Texture texture_;
    std::optional<Rule> rule_;
    const view::Theme* theme_ = nullptr;
};

}  // namespace vida::life
