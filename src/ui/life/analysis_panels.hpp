#pragma once

#include "ui/life/editing.hpp"

namespace vida::ui {

// The parts that tell what a pattern does. They read the selection and the tool in hand.
std::unique_ptr<Panel> makeOutcomePanel(Workbench& bench);
std::unique_ptr<Panel> makeTimelineBar(Workbench& bench);
std::unique_ptr<Panel> makeWhyOverlay(Workbench& bench);

}  // namespace vida::ui
