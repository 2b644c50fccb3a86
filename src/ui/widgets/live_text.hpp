#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <utility>

#include "base/translation.hpp"

namespace vida::ui {

/// Words that are kept for long, and so are translated each time that they are shown. Give it
/// either `translatable("Undo")`, or a function such as `[name] { return tr("Theme: {}", name); }`.
class LiveText {
public:
    LiveText() = default;
    LiveText(const char* english) : english_{english} {}
    LiveText(std::string english) : english_{std::move(english)} {}
    template <std::invocable Compose>
    LiveText(Compose compose) : compose_{std::move(compose)} {}

    /// In the language in use.
    [[nodiscard]] std::string shown() const {
        if (compose_) return compose_();
        return english_.empty() ? "" : tr(english_.c_str());
    }
    /// Empty if a function composes the words.
    [[nodiscard]] const std::string& english() const { return english_; }

private:
    std::string english_;
    std::function<std::string()> compose_;
};

}  // namespace vida::ui
