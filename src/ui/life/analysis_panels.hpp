#pragma once

#include "ui/life/editing.hpp"

namespace vida::ui {

// The panels that tell what a pattern does. They read the selection and the tool in hand.
std::unique_ptr<Panel> makeOutcomePanel(EditingContext& editing);
std::unique_ptr<Panel> makeTimelineBar(EditingContext& editing);
std::unique_ptr<Panel> makeWhyOverlay(EditingContext& editing);

}  // namespace vida::ui
