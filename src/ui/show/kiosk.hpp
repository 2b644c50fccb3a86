#pragma once

#include "ui/show/show_screen.hpp"

namespace vida::ui {

/// Plays the show until `quit`, whatever is pressed or asked of the window. A touch gives a visitor
/// a show::Playground, which goes once it has been left alone for `idleSeconds`.
Status runKiosk(ShowScreen& screen, double idleSeconds, const Stop& quit);

}  // namespace vida::ui
