#pragma once

#include <optional>
#include <string>

#include "base/stop.hpp"
#include "life/rules/rule_text.hpp"

namespace vida::ui {

/// The rule as text. On the way to "B3/S23" lie "B3" and "B3/S", which would wipe out the field, so
/// text acts on Enter, or after a short pause if it does not stop in the middle.
class RuleBox {
public:
    /// Returns a rule to take up.
    std::optional<life::RuleAndGrid> draw(const life::Rule& running);
    /// Why the text is not a rule; empty if it is one.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    std::optional<life::Rule> shown_;
    std::string text_;
    std::string problem_;
    bool typing_ = false;
    std::optional<life::RuleAndGrid> pending_;
    Stop pause_;
};

}  // namespace vida::ui
