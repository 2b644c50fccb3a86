#pragma once

#include "ui/shell/mode.hpp"

namespace vida::ui {

struct FirstWorld {
    life::World world;
    /// The fill that it has, or else the one that the next random fill follows.
    life::Soup soup;
};

/// What the flags ask for. The settings shape a random field, where the flags leave that open. A
/// pattern too large for its field gives that field empty, so that the window can offer a larger
/// one.
Result<FirstWorld> openFirstWorld(const Shell& shell);

}  // namespace vida::ui
