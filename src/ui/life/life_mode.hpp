#pragma once

#include "ui/shell/mode.hpp"

namespace vida::ui {

Result<std::unique_ptr<Mode>> openLifeMode(const Shell& shell);
void previewLifePaletteItems(std::string_view query, std::vector<PaletteItem>& items);

}  // namespace vida::ui
