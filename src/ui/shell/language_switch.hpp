#pragma once

#include <vector>

#include "ui/shell/mode.hpp"

namespace vida::ui {

// The choice takes effect at once, and is kept in the settings.

/// An action for each language, and one that follows the environment. The shell must outlive them.
void addLanguageActions(const Shell& shell, std::vector<Action>& actions);
/// The same as a drop-down list, with its caption.
void drawLanguageChoice(const Shell& shell);

}  // namespace vida::ui
