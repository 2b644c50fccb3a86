#pragma once

#include "ui/shell/mode.hpp"

namespace vida::ui {

Result<std::unique_ptr<Mode>> openLeniaMode(const Shell& shell);
void previewLeniaPaletteItems(std::string_view query, std::vector<PaletteItem>& items);

}  // namespace vida::ui
