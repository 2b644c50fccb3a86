#pragma once

#include "ui/life/context.hpp"

namespace vida::ui {

std::unique_ptr<Panel> makeLearnPanel(Life& life);

}  // namespace vida::ui
