#pragma once

#include "ui/shell/mode.hpp"

namespace vida::ui {

Result<std::unique_ptr<Mode>> openEcosystemMode(const Shell& shell);

}  // namespace vida::ui
