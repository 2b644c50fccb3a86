#pragma once

#include "ui/shell/mode.hpp"

namespace vida::ui {

Result<std::unique_ptr<Mode>> openWeaselMode(const Shell& shell);

}  // namespace vida::ui
