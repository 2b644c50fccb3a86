#pragma once

#include "ui/shell/launch.hpp"

namespace vida::ui {

/// Whether the command line leaves the field and the view to the window, which then opens close on
/// a cloudy soup and pulls back.
bool playsOpening(const Launch& launch);

}  // namespace vida::ui
