#pragma once

#include "ui/shell/mode.hpp"

namespace vida::ui {

Result<std::unique_ptr<Mode>> openLifeMode(const Shell& shell);
void previewLifeFindings(std::string_view query, std::vector<Finding>& findings);

}  // namespace vida::ui
