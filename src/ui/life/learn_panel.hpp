#pragma once

#include "ui/life/context.hpp"

namespace vida::ui {

std::unique_ptr<Panel> makeLearnPanel(LifeContext& life);

}  // namespace vida::ui
